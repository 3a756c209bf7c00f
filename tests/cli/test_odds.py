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
        (CHAOS + "--bag=standard --symbol skull=-1,cultist=-1,tablet=-2,elder-sign=1", "1/4"),
        ("chaos --skill -1 --difficulty 0 --bag=-8,auto-fail", "1/2"),
        (
            CHAOS + KNOWN + "standard --symbol skull=-1,cultist=-1 --symbol tablet=-2,elder-sign=1",
            "1359328406377/4125815796960",
        ),
    ],
)
def test_the_probability_is_a_fraction(cli, arguments, probability):
    result = cli("odds", *arguments.split(), "--json")
    assert (result.exit_code, json.loads(result.stdout)["probability"]) == (0, probability)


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
        (CHAOS + "--bag=standard", "--symbol skull=N,cultist=N,tablet=N,elder-sign=N"),
        (CHAOS + "--bag=0,skull,tablet=-1", "--symbol skull=N,"),
        (CHAOS + "--bag=skull=-1 --symbol skull=-2", "two different values"),
        ("combat ghoul --ancient-one shub-nigurath", 'Did you mean "shub-niggurath"?'),
        ("combat ghoul --ancient-one=", "Unknown Ancient One"),
        ("combat ghoul --terror 11", "0<=x<=10"),
        ("combat ghoul --reading special-damage-on-evade combat", 'Did you mean "combat-only"?'),
        ("combat gohul", 'Did you mean "ghoul"?'),
        ("combat ghoul --physical 1 --physical 2 --magical 3", "Two hands"),
    ],
)
def test_bad_usage_is_explained(cli, arguments, message):
    result = cli("odds", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("dice --dice 3 --successes 1", ["Clues 0", "neither Blessed nor Cursed"]),
        (CHAOS + "--bag=1,skull --symbol skull=-1:again --curse 1", ["+1,skull=-1:again,curse"]),
        ("combat ghoul", ["Ancient One: none", "Terror level: 0", "toughness 1", "fight 3"]),
        ("combat ghoul --ancient-one shub-niggurath", ["Shub-Niggurath", "toughness 2"]),
        ("combat maniac --terror 6", ["Terror level: 6", "combat rating -2"]),
        ("combat haunter-of-the-dark --blackest-night", ["Blackest Night", "combat rating -5"]),
        ("combat nightgaunt --reading special-damage-on-evade combat-only", ["combat-only"]),
    ],
)
def test_a_result_names_what_it_assumed(cli, arguments, named):
    assumed = cli("odds", *arguments.split()).stdout.partition("Assumed")[2]
    assert [each for each in named if each not in assumed] == []
    result = json.loads(cli("odds", *arguments.split(), "--json").stdout)
    assert result.get("fight", result)["assumed"]


def test_only_a_certainty_is_shown_as_100_percent(cli):
    assert cli("odds", "dice", "--dice", 30, "--successes", 1).stdout.startswith("over 99.9%")


def test_presets_name_their_box(cli):
    assert "hard (2016 core set: Hard)\n  0,0,0,-1,-1,-2," in cli("odds", "presets").stdout


@pytest.mark.parametrize(("ancient_one", "doubted"), [("yig", True), ("nyarlathotep", False)])
def test_a_mask_without_nyarlathotep_is_questioned(cli, ancient_one, doubted):
    result = cli("odds", "combat", "black-man", "--ancient-one", ancient_one)
    assert ("only with Nyarlathotep" in result.stdout) is doubted


def test_a_combat_is_shown_for_each_plan(cli):
    arguments = ["odds", "combat", "cultist", "--fight", 0, "--physical", 1, "--stamina", 1]
    plans = json.loads(cli(*arguments, "--sneak", 4, "--json").stdout)
    assert plans["fight"]["endings"]["win"] == "5/9"
    assert plans["evade"]["endings"]["evaded"] == "1/3"
    assert "55.6%  You defeat it" in cli(*arguments).stdout
