import json

import pytest

CHAOS = "chaos --skill 3 --difficulty 3 "
KNOWN = "--bless 10 --curse 10 --bag="


@pytest.mark.parametrize(
    ("arguments", "probability"),
    [
        ("dice --dice 3 --successes 1", "19/27"),
        ("dice --dice -2 --successes 1", "0"),
        ("dice --dice -2 --successes 1 --clues 2 --blessed", "3/4"),
        ("dice --dice 1 --successes 1 --cursed --rerolls 1", "11/36"),
        (CHAOS + "--bag=+1,0,-1,skull=-1,auto-fail,elder-sign=+1", "1/2"),
        (CHAOS + "--bag -1,0,+1 --by 1", "1/3"),
        (CHAOS + "--bag=+1,skull=-2:again", "1/2"),
        (CHAOS + "--bag=0 --frost 1", "1/2"),
        (CHAOS + "--bag=standard", "1/2"),
        ("chaos --skill -1 --difficulty 0 --bag=-8,auto-fail", "1/2"),
        (
            CHAOS + KNOWN + "standard --symbol skull=-1,cultist=-1 --symbol tablet=-2,elder-sign=1",
            "1359328406377/4125815796960",
        ),
    ],
)
def test_the_probability_is_a_fraction(cli, arguments, probability):
    result = cli("odds", *arguments.split(), "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"probability": probability})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("dice --dice 1000000 --successes 1", "to 100."),
        ("dice --dice 1 --successes 1 --blessed --cursed", "both Blessed and Cursed"),
        pytest.param(CHAOS + "--bag=0" + ",0" * 9999, "1 to 100.", id="10,000 tokens"),
        (CHAOS + "--bag=", "1 to 100."),
        (CHAOS + "--bag=standrd", 'Did you mean "standard"?'),
        (CHAOS + "--bag=skull=x", "such as -1"),
        (CHAOS + "--bag=skull=-1,skull=-2", "two different values"),
        (CHAOS + "--bag=bless=3", 'Unknown symbol "bless"'),
        (CHAOS + "--bag=easy --symbol skull", "NAME=VALUE"),
        (CHAOS + "--bag=easy --bless 11", "0 to 10."),
        ("combat gohul", 'Did you mean "ghoul"?'),
        ("combat ghoul --physical 1 --physical 2 --magical 3", "Two hands"),
    ],
)
def test_bad_usage_is_explained(cli, arguments, message):
    result = cli("odds", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_symbol_with_no_value_is_pointed_out(cli):
    result = cli("odds", *CHAOS.split(), "--bag=0,skull,tablet=-1")
    assert result.stdout == "66.7% (2/3)\n"
    assert "Counted as 0: skull." in result.stderr


def test_only_a_certainty_is_shown_as_100_percent(cli):
    assert cli("odds", "dice", "--dice", 30, "--successes", 1).stdout.startswith("over 99.9%")


def test_presets_name_their_box(cli):
    assert "hard (2016 core set: Hard)\n  0,0,0,-1,-1,-2," in cli("odds", "presets").stdout


def test_a_combat_is_shown_for_each_plan(cli):
    arguments = ["odds", "combat", "cultist", "--fight", 0, "--physical", 1, "--stamina", 1]
    plans = json.loads(cli(*arguments, "--sneak", 4, "--json").stdout)
    assert plans["fight"]["endings"]["win"] == "5/9"
    assert plans["evade"]["endings"]["evaded"] == "1/3"
    assert "55.6%  You defeat it" in cli(*arguments).stdout
