"""Real cards in a user's scenario: the one that the manual shows."""

import json

import pytest

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.as_html import HtmlWriter
from arkham_rules_core.narration.as_text import as_text
from arkham_rules_core.scenarios import Scenario, run_all
from arkham_rules_core.scenarios.markdown.pages import read_page
from support import DOCS, ROOT
from support.arkhamdb import record, written

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@pytest.fixture
def page(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    manual = (DOCS / "contributing" / "real-cards.md").read_text("utf-8")
    (path := tmp_path / "mine.md").write_text(
        manual.split("````")[1].removeprefix("markdown"), "utf-8"
    )
    return path


def test_check_passes_and_warns(cli, page):
    (twin := page.with_name("twin.md")).write_bytes(page.read_bytes())
    result = cli("check", page, twin, "--json")
    report = json.loads(result.stdout)
    assert (report["scenarios"], report["failed"]) == (2, [])
    assert "does not apply this text" in report["notes"][0]["message"]
    assert result.stderr == "".join(
        f'Note: {each}:7: The core does not apply this text of "Belfry Creeper" (00004):\n'
        "  While it is at Old Belfry, it gains retaliate.\n"
        for each in (page, twin)
    )


@pytest.mark.parametrize(
    ("language", "flag", "place"),
    [
        ("en", "does not apply this text of Belfry Creeper (00004)", "Cold Vestry"),
        (
            "fr",
            "n’applique pas ce texte de la carte Rôdeur du Beffroi (00004)",
            "Sacristie Glaciale",
        ),
        ("ro", "nu aplică acest text al cărții Belfry Creeper (00004)", "Cold Vestry"),
    ],
)
def test_it_is_narrated_with_the_printed_names_and_one_flag(page, language, flag, place):
    words = Words(language, "card-game")
    text = as_text(run_all(read_page(page).scenarios[0]), words)
    assert (text.count(flag), text.count("it gains retaliate.")) == (1, 1)
    assert place in text and ("Cold Vestry" in text) == (language != "fr")
    assert words.unknown_names == set()


def test_a_card_that_arrives_later_is_flagged_and_its_text_stays_text(tmp_path):
    data = written(tmp_path / "a.json", [record("enemy", name="<i>{x}", text="&lt;script> {y}")])
    source = (
        ">>> from arkham_rules_core.card_game import Game, Investigator, spawn\n"
        ">>> from arkham_rules_core.card_game.arkhamdb import read_cards\n"
        '>>> game = Game(investigators=[ada := Investigator("Ada")])\n'
        f'>>> spawn(game, read_cards({str(data)!r}).enemy("00100"), drawn_by=ada)\n'
    )
    words = Words("en", "card-game")
    writer = HtmlWriter(words, Glosser("en", "card-game"), lambda rule: ("#", rule))
    html = writer.write(run_all(Scenario.parse("late", source, {})))
    assert "not apply this text of <b>&lt;i&gt;{x}</b> (00100): “&lt;script&gt; {y}”" in html
    assert "<i>" not in html and words.unknown_names == set()
