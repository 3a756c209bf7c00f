"""The parts of a rulebook that are made from data: the one page, the tables, the schematics."""

import json

import pytest
from bs4 import BeautifulSoup

from support import LANGUAGES

GAMES = ["board-game", "card-game"]


def page(path):
    return BeautifulSoup(path.read_text("utf-8"), "lxml")


def listed(site, kind, game, language="en"):
    found = json.loads((site / language / "rules.json").read_text("utf-8"))
    return [each for each in found[kind] if each["game"] == game]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_sixty_rulings_and_few_rules_without_a_scenario(site, game):
    rules = listed(site, "rules", game)
    assert len(listed(site, "rulings", game)) >= 60
    assert 10 * sum(not rule["scenarios"] for rule in rules) <= len(rules)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_one_page_holds_every_rule_and_links_to_them_in_place(site, game, language):
    book = page(site / language / game / "rulebook.html").select_one(".sheet")
    rules = listed(site, "rules", game, language)
    titles = {each["id"]: each.select_one(".rule-title") for each in book.select("div.rule")}
    for title in titles.values():
        for gloss in title.select(".printed"):
            gloss.decompose()
    assert {id: title.text for id, title in titles.items()} == {
        f"rule-{rule['id']}": rule["title"] for rule in rules
    }
    assert {link["href"][0] for link in book.select("a[href*='#rule-']")} == {"#"}
    assert not book.select(".scenario")


@pytest.mark.parametrize("game", GAMES)
def test_each_number_on_a_schematic_links_to_the_rule_that_its_label_does(site, game):
    schematics = page(site / "en" / game / "components.html").select(".schematic")
    assert len(schematics) >= 7
    for schematic in schematics:
        numbers, labels = schematic.select("svg a"), schematic.select("ol a")
        assert [each["href"] for each in numbers] == [each["href"] for each in labels] != []
        assert all("#rule-" in each["href"] for each in labels)


@pytest.mark.parametrize(
    ("entry", "cells"),
    [
        ("monster-dhole", ["−1", "−1 / 4", "−3 / 4", "3"]),
        ("monster-cultist", ["−3", "—", "+1 / 1", "1"]),
        ("limit-too-many-gates", ["8", "8", "7", "7", "6", "6", "5", "5"]),
        ("ancient-one-shub-niggurath", ["12", "−5", "Physical Immunity"]),
        ("location-science-building", ["Miskatonic University", "unstable"]),
        ("world-rlyeh", ["red and yellow", "−3", "plus"]),
    ],
)
def test_a_look_up_table_gives_the_printed_numbers(site, entry, cells):
    row = page(site / "en/board-game/tables.html").select(f"#{entry} td:not(.note)")
    assert [cell.text for cell in row] == cells
