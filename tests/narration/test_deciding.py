from dataclasses import replace

import pytest

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.as_html import HtmlWriter
from arkham_rules_core.narration.as_text import as_text
from arkham_rules_core.narration.deciding import narrated
from arkham_rules_core.scenarios import Scenario, check, run_all
from arkham_rules_core.scenarios.markdown.pages import parse_page
from support import SCENARIOS

BY_ID = {each.id: each for each in SCENARIOS}
WALK = """
>>> from arkham_rules_core.board_game import Game, Investigator, move
>>> steps = 2
>>> ada = Investigator("Ada", at="train-station", speed=3)
>>> game = Game(investigators=[ada])
>>> move(game, ada, ["northside", "downtown", "easttown"][:steps + 1])
>>> ada.at
'easttown'
"""


def walk(**options):
    return Scenario.parse("walk", WALK, {"vary": "steps 1..2", **options})


def marked(runs):
    return [[event for event in events if event.decides] for events in narrated(runs)]


@pytest.mark.parametrize(
    ("option", "end"),
    [("one-step", "northside"), ("one-step 2", "downtown"), ("one-step last", "easttown")],
)
def test_a_scenario_names_its_deciding_step(option, end):
    ((event,),) = marked(run_all(walk(decides=option)))
    assert end in [step.path[-1] for step in event.steps if step.path]


def test_nothing_is_marked_unasked_or_in_a_readers_variation():
    assert marked(run_all(walk())) == [[]]
    assert marked(run_all(walk(decides="one-step"), {"steps": 1})) == [[]]


def test_the_mark_is_in_words_in_text_and_in_html():
    runs, words = run_all(walk(decides="one-step")), Words("en", "board-game")
    html = HtmlWriter(words, Glosser("en", "board-game"), lambda rule: ("#", rule)).write(runs)
    for written in (html, as_text(runs, words)):
        assert written.count("This step decides it.") == 1


@pytest.mark.parametrize("option", ["one-step 4", "monster-limit"])
def test_naming_a_step_that_does_not_happen_fails(option):
    (failure,) = check(walk(decides=option))
    assert "does not happen" in failure.message and "one-step (3)" in failure.message


@pytest.mark.parametrize("option", ["", "one-step 0", "one-step second"])
def test_an_unreadable_option_is_refused(option):
    with pytest.raises(ValueError, match="Give the rule that the deciding step applies"):
        walk(decides=option)


def test_a_rulings_one_refusal_decides_it_but_not_a_chapters():
    scenario = BY_ID["engage-the-aloof-enemy-first"]
    ((event,),) = marked(run_all(scenario))
    assert event.refused and event.rules == ["aloof"]
    assert marked(run_all(replace(scenario, in_ruling=False))) == [[]]


def test_compared_runs_are_marked_where_they_first_differ():
    (first,), (second,) = marked(run_all(BY_ID["a-parting-blow"]))
    assert "retaliate" in first.rules and "elusive" in second.rules


def test_a_run_that_only_lacks_a_sentence_is_marked_at_the_event_that_lacks_it():
    for (event,) in marked(run_all(BY_ID["encounter-gate-on-clues"])):
        assert event.rules == ["new-gate"]


def test_every_published_ruling_has_a_deciding_step():
    rulings = [each for each in SCENARIOS if each.in_ruling]
    assert rulings
    assert [each.id for each in rulings if not any(marked(run_all(each)))] == []


def test_a_scenario_is_about_the_rules_above_it_and_survives_json():
    def block(id, options=""):
        return f"```{{scenario}} {id}\n{options}{WALK}```\n"

    def rule(id):
        return f":::{{rule}} {id}\nText.\n:::\n"

    text = rule("a") + rule("b") + block("x") + block("y") + rule("c") + block("z", ":decides: d\n")
    scenarios = parse_page(text, "page.md").scenarios
    assert [each.about for each in scenarios] == [("a", "b"), ("a", "b"), ("d", "c")]
    last = replace(scenarios[-1], path="", source="")
    assert Scenario.from_json(last.as_json()) == last
