"""The drills. `SOAK=10` draws ten times as many questions."""

import json
import os
from collections import defaultdict
from dataclasses import replace
from functools import cache

import pytest

from arkham_rules_core.language.words import Words
from arkham_rules_core.live.tools.drills import board, cards
from arkham_rules_core.live.tools.drills.progress import WAIT
from arkham_rules_core.live.tools.drills.questions import holds, pose
from arkham_rules_core.narration.story import tell
from support import LANGUAGES, SCENARIOS
from support.drill_answers import ANSWERS, Told
from support.tools import Reader

SAMPLE = 24 * int(os.environ.get("SOAK", "1"))
BY_ID = {each.id: each for each in SCENARIOS}
TOPICS = {"board-game": board.TOPICS, "card-game": cards.TOPICS}
DRILLS = {drill.id: drill for topic in board.TOPICS + cards.TOPICS for drill in topic.drills}
CASES = [
    (id, ruleset)
    for id, drill in DRILLS.items()
    for ruleset in ([None] if BY_ID[drill.scenario].game == "board-game" else ["classic", "2026"])
    if holds(BY_ID[drill.scenario], ruleset)
]


@cache
def sample(id, ruleset):
    drill = DRILLS[id]
    posed = (pose(drill, BY_ID[drill.scenario], seed, ruleset) for seed in range(SAMPLE))
    return [each for each in posed if each]


def test_each_drill_has_its_own_id_and_an_answer_from_the_rules():
    ids = [drill.id for topics in TOPICS.values() for topic in topics for drill in topic.drills]
    assert sorted(ids) == sorted(ANSWERS)


@pytest.mark.slow
@pytest.mark.parametrize(("id", "ruleset"), CASES)
def test_a_drill_makes_fair_questions(id, ruleset):
    questions = sample(id, ruleset)
    assert len(questions) > SAMPLE / 3
    assert len({each.answer for each in questions}) > 1
    answers = defaultdict(set)
    for each in questions:
        assert each.answer == ANSWERS[id](Told(each)), (each.values, each.shown)
        assert [repr(option) for option in each.options].count(repr(each.answer)) == 1
        assert 2 <= len(set(each.options)) == len(each.options) <= 6
        assert each.steps
        seen = tell(each.run).situation
        answers[Words().text((*seen, *each.told, each.asks))].add(each.answer)
    assert all(len(found) == 1 for found in answers.values()), "The situation hides something."


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_question_is_translated(language):
    for id, ruleset in CASES:
        posed, game = sample(id, ruleset)[0], BY_ID[DRILLS[id].scenario].game
        words, english = Words(language, game, "live-drills"), Words("en", game)
        assert all(words.text(each) != english.text(each) for each in (*posed.told, posed.asks))
        words.text(posed.options)
        assert not words.unknown_names


def test_a_question_that_turns_on_an_open_point_is_never_put():
    """Only a failure against an exhausted enemy with alert is in doubt."""
    met = {
        (each.values["exhausted"], each.run.after.last_test.succeeded)
        for each in sample("failing-to-evade-an-exhausted-enemy", "classic")
    }
    assert met == {(False, False), (False, True), (True, True)}


def test_a_step_that_only_our_reading_has_is_not_shown():
    """When an empty encounter deck is rebuilt is open under the classic rules alone."""
    for ruleset, shown in ("classic", False), ("2026", True):
        posed = sample("doom-that-does-not-wait", ruleset)[0]
        assert any("shuffled" in str(step) for step in posed.steps) == shown


def test_a_question_that_turns_on_a_players_choice_is_never_put():
    """With Sneak 1 and her shoes, Ada ties with Ben."""
    assert {each.values["sneak"] for each in sample("a-flyer-picks-its-victim", None)} == {
        0,
        2,
        3,
        4,
    }


def test_nobody_is_said_to_seal_a_gate_with_too_few_clues():
    assert {each.values["clues"] for each in sample("two-ways-to-seal", None)} == {5, 6, 7}


def test_a_drill_that_no_longer_fits_its_scenario_says_so(monkeypatch):
    broken = replace(board.CHECKS.drills[0], answer=lambda _game: None)
    monkeypatch.setattr(board, "TOPICS", [replace(board.CHECKS, drills=[broken])])
    with pytest.raises(ValueError, match='"a-check-with-a-penalty" makes no fair question'):
        Reader(tool="board-game-drills")


def question(reader):
    return tuple(reader.state["values"]["question"])


def answer(reader, *, right):
    id, seed = question(reader)
    drill = DRILLS[id]
    posed = pose(drill, BY_ID[drill.scenario], seed, reader.state["values"].get("ruleset"))
    place = next(n for n, each in enumerate(posed.options) if (each == posed.answer) == right)
    return reader.act(json.loads(reader.page.select(".options button")[place]["data-action"]))


def onward(reader):
    return reader.act(json.loads(reader.page.select_one(".onward button")["data-action"]))


def test_a_tap_gives_the_verdict_and_then_the_steps():
    reader = Reader(tool="board-game-drills")
    assert not reader.page.select(".steps, .mark, .right")
    answer(reader, right=False)
    assert reader.texts(".mark")[0].startswith("Not this one. The answer is “")
    assert len(reader.texts("li.right")) == len(reader.texts("li.wrong")) == 1
    assert reader.page.select_one(".steps a")["href"] == "#rule-dice-pool"
    # A reload, or a second tap, counts nothing twice.
    reader.set().act({"answer": ["pick", 0]})
    assert reader.texts(".score") == ["Your score is 0 out of 1. 1 question will come back."]
    answer(onward(reader), right=True)
    assert reader.texts(".mark")[0].startswith("Right, ")
    assert reader.texts(".score") == ["Your score is 1 out of 2. 1 question will come back."]
    assert reader.press("Erase my progress").texts(".score") == ["Your score is 0 out of 0."]


@pytest.mark.parametrize("game", TOPICS)
def test_a_missed_question_comes_back_until_it_is_answered_right(game):
    reader = Reader(tool=f"{game}-drills")
    missed, before = question(reader), reader.texts(".facts, .happens, .chance, .options")
    for _time in range(2):
        onward(answer(reader, right=False))
        for _other in range(WAIT):
            assert question(reader) != missed
            onward(answer(reader, right=True))
        assert reader.texts(".facts, .happens, .chance, .options") == before
        assert "one that you missed" in reader.texts(".about")[0]
    for _other in range(2 * WAIT):
        assert question(onward(answer(reader, right=True))) != missed
    assert not reader.state["values"]["missed"]


@pytest.mark.parametrize(("game", "language"), [("board-game", "fr"), ("card-game", "ro")])
def test_each_topic_keeps_to_its_own_questions(game, language):
    reader = Reader(language, tool=f"{game}-drills")
    for topic in TOPICS[game]:
        reader.set(topic=topic.id)
        for _question in range(2):
            assert DRILLS[question(reader)[0]] in topic.drills
            assert bool(reader.page.select("figure")) <= bool(topic.map)
            assert answer(reader, right=False).page.select(".steps a")
            onward(reader)


def test_the_saved_state_stops_growing():
    reader = Reader(tool="board-game-drills")
    for topic in [board.CHECKS, board.UPKEEP] * 2:
        reader.set(topic=topic.id)
        for _question in range(WAIT + 3):
            onward(answer(reader, right=False))
            assert len(reader.state["values"]["missed"]) <= 2 * (WAIT + 1)
    assert not reader.state["answers"]
    assert len(json.dumps(reader.state)) < 1000


def test_the_card_games_drills_follow_the_readers_ruleset():
    met = {}
    for ruleset in ("classic", "2026"):
        reader = Reader(tool="card-game-drills", ruleset=ruleset).set(topic="doom")
        met[ruleset] = {question(onward(answer(reader, right=True)))[0] for _each in range(12)}
        assert reader.texts(".ruleset-note")[0].lower().startswith(ruleset)
    assert met["2026"] - met["classic"] == {"two-doomed-enemies"}


def test_an_answer_is_judged_by_the_ruleset_that_was_shown():
    reader = Reader(tool="card-game-drills", ruleset="2026").set(question=["two-doomed-enemies", 0])
    reader.request["ruleset"] = "classic"
    assert answer(reader, right=False).texts(".ruleset-note")[0].startswith("2026")
    assert onward(reader).texts(".ruleset-note") == ["Classic rules"]
    assert reader.texts(".score") == ["Your score is 0 out of 1."]


@pytest.mark.parametrize("bad", [7, -1, "<b>", True, [], ["gone", 1], [["gone", 1, 0], [[]], 3]])
def test_saved_values_that_do_not_fit_are_forgotten(bad):
    damage = dict.fromkeys(["topic", "question", "picked", "scores", "missed", "ruleset"], bad)
    reader = answer(Reader(tool="card-game-drills").set(**damage), right=True)
    assert reader.texts(".score") == ["Your score is 1 out of 1."]


@pytest.mark.parametrize("place", [2, -1, True, "0"])
def test_an_option_that_the_question_lacks_is_no_answer(place):
    reader = Reader(tool="card-game-drills")
    assert reader.texts(".options button") == ["Yes", "No"]
    assert not reader.set(picked=place).page.select(".mark")
    assert not reader.act({"answer": ["pick", place]}).page.select(".mark")


def test_damaged_entries_are_dropped_and_the_rest_is_kept():
    reader = Reader(tool="card-game-drills").set(
        scores=[["doom", 2, 2], ["clues", 5, 4], ["all", 1, 1], ["gone", 1, 1], ["hunters", -1, 0]],
        missed=[["a-tie-succeeds", 1, WAIT], ["a-tie-succeeds", 2, WAIT + 1], ["gone", 3, 0]],
    )
    assert reader.texts(".score") == ["Your score is 2 out of 2. 1 question will come back."]


def test_a_missed_question_that_is_no_longer_fair_is_forgotten():
    drill = DRILLS["a-hunter-closes-in"]
    tie = next(n for n in range(SAMPLE) if not pose(drill, BY_ID[drill.scenario], n, "classic"))
    reader = Reader(tool="card-game-drills").set(missed=[[drill.id, tie, 0]])
    assert question(onward(answer(reader, right=True))) != (drill.id, tie)
    assert not reader.state["values"]["missed"]


def test_a_missed_question_waits_for_its_topic():
    reader = Reader(tool="board-game-drills")
    missed = question(reader)
    answer(reader, right=False).set(topic="upkeep")
    for _other in range(WAIT + 1):
        assert question(onward(answer(reader, right=True))) != missed
    assert question(reader.set(topic="skill-checks")) == missed


def test_a_tap_for_a_question_that_is_gone_is_not_counted():
    reader = Reader(tool="board-game-drills")
    reader.state["values"]["question"] = ["gone", 1]
    assert reader.act({"answer": ["pick", 0]}).texts(".score") == ["Your score is 0 out of 0."]
