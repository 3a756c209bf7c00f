import socket

import pytest


def test_explain_takes_a_rulings_id_and_states_the_map(cli):
    output = cli("explain", "prey-or-nearest").output
    assert (
        "The Garden is connected to the Hall. The Hall is connected to the Chapel. "
        "The Chapel is connected to the Tower. "
        "A one-way connection leads from the Tower to the Hall.\n"
    ) in output


def test_explain_applies_the_values(cli):
    result = cli("explain", "surge-in-a-full-town", "--set", "outskirts=0", "--set", "players=2")
    assert result.exit_code == 0
    assert "There are now 4 monsters in the Outskirts." in result.output
    assert "overflow" not in result.output


@pytest.mark.parametrize(("language", "word"), [("fr", "Périphérie"), ("ro", "aliat (Ally)")])
def test_explain_speaks_the_language(cli, language, word):
    output = cli("explain", "surge-in-a-full-town", "--language", language).output
    assert word in output
    assert "What happens" not in output


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        (["four-monsters-for-three-gates", "--set", "players=5"], "falls to the players."),
        (
            ["one-over-the-limit", "--set", "players=4", "--set", "monsters=8"],
            "Not allowed: Arkham cannot hold more",
        ),
    ],
)
def test_explain_ends_with_a_question_or_a_refusal(cli, arguments, ending):
    result = cli("explain", *arguments)
    assert result.exit_code == 0
    assert ending in result.output.splitlines()[-1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["explain", "surge-in-a-ful-town"], 'Did you mean "surge-in-a-full-town"?'),
        (["explain", "surge-in-a-full-town", "--set", "player=2"], 'Did you mean "players"?'),
        (["explain", "surge-in-a-full-town", "--set", "players=true"], "Choose from: 1, 2, 3, 4."),
        (["explain", "surge-in-a-full-town", "--set", "players"], "NAME=VALUE"),
        (["explain", "surge-in-a-full-town", "--language", "de"], "'de' is not one of"),
        (["check", "no-such-file.md"], "Cannot read no-such-file.md"),
        (["build", "--out", __file__], "is a file"),
        (["build", "--out", "x", "--report-url", "javascript:alert(1)"], "starts with https:"),
    ],
)
def test_bad_usage_names_its_cause(cli, arguments, cause):
    result = cli(*arguments)
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_busy_port_is_reported_before_any_build(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "Choose another with --port" in result.stderr
    assert "Building" not in result.stderr


def test_a_variation_says_which_dice_the_example_has_already_rolled(cli):
    output = cli("explain", "five-players-and-a-lone-monster", "--set", "sneak=3").output
    assert "Already rolled in the example: 2, 5 and 1. What does 1 more die show?" in output
