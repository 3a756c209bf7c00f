"""The player aids, and how the site comes out on paper."""

import re
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from arkham_rules_core.site.sphinx.listings.aid_figures import figures
from support import DOCS, LANGUAGES

GAMES = ["board-game", "card-game"]
SHEETS = [
    ("board-game", None),
    ("card-game", None),
    ("card-game", "classic"),
    ("card-game", "2026"),
]
# What is in view, for each element that holds text of its own.
TEXTS = """() => [...document.querySelectorAll("body :not(svg, svg *)")]
  .filter((e) => [...e.childNodes].some((n) => n.nodeType === 3 && n.data.trim()))
  .filter((e) => e.checkVisibility())
  .map((e) => [parseFloat(getComputedStyle(e).fontSize) * 0.75, getComputedStyle(e).color])"""
SHADED = """() => [...document.querySelectorAll("html, body, body *")]
  .filter((e) => e.checkVisibility())
  .filter((e) => !["rgba(0, 0, 0, 0)", "rgb(255, 255, 255)"]
    .includes(getComputedStyle(e).backgroundColor))
  .map((e) => e.className)"""


def aid(site, language, game):
    text = (site / language / game / "player-aid.html").read_text("utf-8")
    return BeautifulSoup(text, "html.parser").select_one("#player-aid")


def printed(page, paper, scale=1):
    return PdfReader(BytesIO(page.pdf(format=paper, scale=scale))).pages


def is_dark_grey(colour):
    channels = set(map(int, re.findall(r"\d+", colour)))
    return len(channels) == 1 and max(channels) < 100


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "ruleset"), SHEETS)
def test_an_aid_is_two_legible_sides_with_room_to_spare(phone, address, language, game, ruleset):
    phone.goto(f"{address}/{language}/{game}/player-aid.html")
    if ruleset:
        phone.click(f".ruleset-choice [value='{ruleset}']")
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
    phone.emulate_media(media="print")
    sizes, colours = zip(*phone.evaluate(TEXTS), strict=True)
    assert round(min(sizes), 2) >= 8.5
    assert all(map(is_dark_grey, colours))
    for paper in ("A4", "Letter"):
        assert len(printed(phone, paper)) == 2, paper
        assert len(printed(phone, paper, scale=1.05)) == 2, f"{paper}, with a larger font"


@pytest.mark.parametrize(
    ("ruleset", "wanted", "unwanted"),
    [
        ("classic", ["Classic rules", "tarot 1"], ["2026 rules", "head 1", "Doomed"]),
        ("2026", ["2026 rules", "head 1", "Doomed"], ["Classic rules", "tarot 1"]),
    ],
)
def test_the_card_aid_follows_and_names_the_ruleset(phone, address, ruleset, wanted, unwanted):
    phone.goto(f"{address}/en/card-game/player-aid.html")
    phone.click(f".ruleset-choice [value='{ruleset}']")
    phone.reload()
    on_paper = " ".join(side.extract_text() for side in printed(phone, "A4"))
    for text in (phone.inner_text("#player-aid"), on_paper):
        assert [each for each in wanted + unwanted if each in " ".join(text.split())] == wanted


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_an_aid_links_to_a_rule(site, language, game):
    sheet = aid(site, language, game)
    lines = sheet.select("section section :is(p:not(.ruleset-label), tbody)")
    assert len(lines) > 40
    assert [line.text for line in lines if not line.select("a[href*='#rule-']")] == []


@pytest.mark.parametrize("game", GAMES)
def test_an_aid_types_no_figure(game):
    text = (DOCS / game / "player-aid.md").read_text("utf-8")
    numbering = r"^(## )?\d[. ]"
    assert not re.findall(r".*\d.*", re.sub(rf"{numbering}|2026|A4", "", text, flags=re.MULTILINE))


def test_the_figures_found_by_playing_are_the_rulebooks():
    expected = {
        "success": "5\N{EN DASH}6",
        "blessed-success": "4\N{EN DASH}6",
        "cursed-success": "6",
        "retainer-pays": 2,
        "retainer-ends": "1",
        "blessing-ends": "1",
        "loan-is-due": "1\N{EN DASH}3",
        "loan-costs": 1,
        "attack-damage": 1,
        "empty-deck-horror": 1,
        "bless": "+2",
        "curse": "−2",
    }
    assert {name: figures()[name] for name in expected} == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translated_aid_shows_the_figures(site, language):
    line = aid(site, language, "board-game").select_one("p:has(a[href$='#rule-sealing'])")
    assert [figure.text for figure in line.select(".figure")] == ["5", "8"]


@pytest.mark.parametrize("game", GAMES)
def test_a_script_takes_five_minutes_and_links_ten_mistakes(site, game):
    page = BeautifulSoup((site / "en" / game / "teaching.html").read_text("utf-8"), "html.parser")
    assert 550 <= sum(len(each.text.split()) for each in page.select("#what-to-say p")) <= 700
    mistakes = page.select("#ten-mistakes-to-watch-for li")
    assert len(mistakes) == 10
    assert all(each.select("a[href*='#rule-'], a[href^='misplayed/']") for each in mistakes)


@pytest.mark.parametrize(
    "path", ["board-game/town", "board-game/rulings/surges", "card-game/rulings/enemies"]
)
def test_a_page_prints_dark_on_white_without_its_controls(phone, address, path):
    phone.goto(f"{address}/en/{path}.html")
    phone.emulate_media(media="print", color_scheme="dark")
    assert phone.evaluate(SHADED) == []
    assert {is_dark_grey(colour) for _size, colour in phone.evaluate(TEXTS)} == {True}
    controls = phone.locator("button, input, select, nav, summary, .back-to-top, .skip-to-content")
    assert controls.filter(visible=True).count() == 0
    for diagram in phone.locator(".diagram").filter(visible=True).all():
        box = diagram.bounding_box()
        assert 0 <= box["x"] <= 360 - box["width"]
        assert box["height"] < 900  # Letter has 934 px between its margins.
