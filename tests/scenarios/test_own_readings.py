"""A reading that a scenario's own lines set is never overridden."""

import pytest

from arkham_rules_core import BadArgument
from arkham_rules_core.card_game import Game, Investigator, Table
from arkham_rules_core.scenarios import Scenario, check, run
from support import SCENARIOS
from support.tools import Reader

POINT = "alert-while-exhausted"
RULESETS = ['ruleset="2026"', 'table=Table(readings={"ruleset": "2026"})']


def scenario(setting, **options):
    source = (
        ">>> from arkham_rules_core.card_game import Game, Investigator, Table\n"
        f'>>> game = Game(investigators=[Investigator("Ada")], {setting})\n'
        ">>> game.ruleset\n'2026'\n"
    )
    return Scenario.parse("mine", source, options)


@pytest.mark.parametrize("setting", RULESETS)
def test_a_runners_reading_is_only_a_default(setting):
    assert run(scenario(setting), readings={"ruleset": "classic"}).after.ruleset == "2026"
    assert run(scenario("table=Table()"), readings={"ruleset": "2026"}).after.ruleset == "2026"
    assert check(scenario(setting, ruleset="2026")) == []


@pytest.mark.parametrize("setting", RULESETS)
@pytest.mark.parametrize(("option", "value"), [("ruleset", "classic"), ("compare", "ruleset")])
def test_an_option_that_the_game_contradicts_is_an_error(setting, option, value):
    failure, *_ = check(scenario(setting, **{option: value}))
    assert f'":{option}: {value}"' in failure.message and "Remove one" in failure.message
    assert failure.line == 2


def test_comparing_a_point_that_the_table_sets_is_an_error():
    failure, *_ = check(scenario(f'table=Table(readings={{"{POINT}": "attacks"}})', compare=POINT))
    assert f'":compare: {POINT}", but also sets that to "attacks"' in failure.message


def test_a_game_may_not_contradict_its_table():
    table = Table(readings={"ruleset": "classic"})
    with pytest.raises(BadArgument, match='ruleset="2026", but its Table has "classic"'):
        Game(investigators=[Investigator("Ada")], ruleset="2026", table=table)


def test_a_live_example_offers_no_control_for_a_reading_that_it_sets():
    (fixed,) = [each for each in SCENARIOS if f'readings={{"{POINT}"' in each.source]
    for state in (None, {"values": {POINT: "attacks"}, "answers": []}):
        page = Reader(scenario=fixed.id, state=state).page
        assert page.select(".checked") and POINT not in str(page.select(".controls"))
