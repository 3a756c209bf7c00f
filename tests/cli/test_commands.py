import json
import socket

import pytest

from arkham_rules_core.cli import building
from arkham_rules_core.cli.publishing import ROOT_FILES, publish
from support import SCENARIOS

PAGE = "```{scenario} a\n>>> len('ab')\n%d\n```\n"


def test_check_runs_the_whole_site(cli):
    result = cli("check", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (
        0,
        {"scenarios": len(SCENARIOS), "failed": []},
    )


def test_check_reports_a_users_failure_with_file_and_line(cli, tmp_path):
    (tmp_path / "good.md").write_text(PAGE % 2)
    (bad := tmp_path / "bad.md").write_text(PAGE % 3)
    result = cli("check", tmp_path, "--json")
    failure = {"file": str(bad), "line": 2, "message": ">>> len('ab')\nExpected: 3\nGot: 2"}
    assert (result.exit_code, json.loads(result.stdout)) == (
        1,
        {"scenarios": 2, "failed": [failure]},
    )


def test_check_names_a_mistake_in_a_table(cli, tmp_path):
    code = ">>> from arkham_rules_core import Table\n>>> table = Table(cup='zombie')"
    (page := tmp_path / "a.md").write_text(f"```{{scenario}} a\n{code}\n```\n")
    [failure] = json.loads(cli("check", page, "--json").stdout)["failed"]
    assert failure["line"] == 3
    assert "Write cup=['zombie']" in failure["message"]


def test_explain_takes_a_rulings_id_and_states_the_map(cli):
    output = cli("explain", "prey-or-nearest").output
    assert "Connections: Garden ⇄ Hall, Hall ⇄ Chapel, Chapel ⇄ Tower\n" in output
    assert "One-way connections: Tower → Hall\n" in output


def test_no_scenario_at_all_is_not_a_pass(cli, tmp_path):
    result = cli("check", tmp_path)
    assert result.exit_code == 1
    assert "No scenario found" in result.output


def test_explain_applies_the_values(cli):
    result = cli("explain", "surge-in-a-full-town", "--set", "outskirts=0", "--set", "players=2")
    assert result.exit_code == 0
    assert "Monsters in the Outskirts: 0 → 4" in result.output
    assert "overflow" not in result.output


@pytest.mark.parametrize(("language", "word"), [("fr", "Périphérie"), ("ro", "(terror)")])
def test_explain_speaks_the_language(cli, language, word):
    output = cli("explain", "surge-in-a-full-town", "--language", language).output
    assert word in output
    assert "What happens" not in output


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        (["four-monsters-for-three-gates", "--set", "players=5"], "A choice for the players."),
        (
            ["one-over-the-limit", "--set", "players=4", "--set", "monsters=8"],
            "Not allowed: Too many",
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


def test_build_will_not_overwrite_someone_elses_files(cli, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert cli("build", "--out", tmp_path).exit_code == 2
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_failed_build_writes_nothing(cli, tmp_path, monkeypatch):
    (docs := tmp_path / "docs").mkdir()
    (docs / "index.md").write_text("# Home\n\nSee {rule}`nothing`.\n")
    monkeypatch.setattr(building, "DOCS", docs)
    result = cli("build", "--out", tmp_path / "out", "--language", "en")
    assert result.exit_code == 1
    assert 'unknown rule "nothing"' in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_new_build_removes_only_what_an_earlier_one_wrote(tmp_path):
    out = tmp_path / "out"
    for page in ("old", "new"):
        (tmp_path / page / "en").mkdir(parents=True)
        (tmp_path / page / "en" / page).touch()
        for name in ROOT_FILES:
            (tmp_path / page / name).touch()
        publish(tmp_path / page, out, ["en"])
        (out / "en" / f"mine-after-{page}").touch()
    assert sorted(each.name for each in (out / "en").glob("[!.]*")) == [
        "mine-after-new",
        "mine-after-old",
        "new",
    ]
