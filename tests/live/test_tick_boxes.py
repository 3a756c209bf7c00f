"""A choice of several things, as a page puts it."""

import pytest
from bs4 import BeautifulSoup

from arkham_rules_core import Table
from arkham_rules_core.language.words import Words
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.question_form import question_form
from support.decisions import DECISIONS, MANY, question_of
from support.ticking import filled_in, tick
from support.tools import Reader, server

SURGE = "three-ways-to-place-two"


def form(name):
    question = question_of(DECISIONS[name][1](MANY, Table(seed=1)))
    panel = Panel(server("en").site(), Words("en", None, "live"))
    return BeautifulSoup(question_form(panel, question), "html.parser")


@pytest.mark.parametrize(
    ("name", "boxes", "numbers", "hint", "may_be_empty"),
    [
        ("Committing", 40, 0, [], True),
        ("Losing half the items", 40, 0, ["Tick 20 of these."], False),
        ("Discarding to hand size", 48, 0, ["Tick 40 of these."], False),
        ("Assigning damage", 0, 41, ["Share out 20 in all."], False),
        ("Spending clues as a group", 0, 4, ["Share out 40 in all."], False),
    ],
)
def test_there_is_a_box_for_each_card_or_a_number_for_each_taker(
    name, boxes, numbers, hint, may_be_empty
):
    page = form(name)
    assert (len(page.select("[type=checkbox]")), len(page.select("select"))) == (boxes, numbers)
    assert [each.text for each in page.select(".how-many")] == hint
    assert [each.text for each in page.select("button:not(.nothing)")] == ["Confirm"]
    assert bool(page.select(".nothing")) == may_be_empty


def test_an_illegal_pick_gets_its_reason_and_the_question_again():
    reader = tick(Reader(scenario=SURGE), "Woods", "Graveyard")
    assert "more than the surging gate" in reader.texts(".asking .refusal")[0]
    assert filled_in(reader.page) == ["woods", "graveyard"]
    assert not tick(reader, "Black Cave", "Woods").page.select(".ticking")
    assert reader.send(state=reader.state)["html"] == reader.html


def test_a_reader_who_insists_is_told_again():
    reader = Reader(scenario=SURGE)
    for labels in (["Woods", "Graveyard"], ["Woods"], ["Graveyard", "Woods"], ["Woods"], ["Woods"]):
        tick(reader, *labels)
    assert "one open gate for each monster" in reader.texts(".asking .refusal")[0]
    assert filled_in(reader.page) == ["woods"]
    assert len(reader.state["answers"]) == 2


@pytest.mark.parametrize("answer", [["docks"], ["woods"] * 3, "woods", 3, None, [["woods"]]])
def test_an_answer_that_no_form_could_give_is_passed_over(answer):
    reader = Reader(scenario=SURGE)
    checked = reader.html
    assert reader.act({"answer": ["surge", answer]}).html == checked


def test_a_saved_game_keeps_the_cards_that_it_was_picking():
    reader = Reader(tool="first-card-game").set(picked=[0, ["oil-lamp"]])
    assert filled_in(reader.page) == ["oil-lamp"]
