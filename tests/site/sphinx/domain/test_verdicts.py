"""A reader of the card game meets their own ruleset's verdict first, with its own basis."""

import pytest
from playwright.sync_api import expect

OPEN = "Open: we found no official answer"
INFERRED = "Our inference: no source says it outright"
SECOND_HAND = "Official, but known to us at second hand"
# Each ruling's page, words that find it, and each ruleset's verdict and caution.
RULINGS = {
    "when-to-spend-clues": (
        "acts-and-agendas",
        "when to spend clues",
        {"classic": ("We suggest that you cannot", OPEN), "2026": ("Yes, in any", SECOND_HAND)},
    ),
    "nothing-left-to-draw": (
        "skill-tests",
        "deck and discard pile both empty",
        {"classic": ("Nothing happens", INFERRED), "2026": ("You are defeated", SECOND_HAND)},
    ),
    "alert-on-an-exhausted-enemy": (
        "fighting",
        "alert and exhausted",
        {"classic": ("We suggest that it does not", OPEN), "2026": ("No. Only a", SECOND_HAND)},
    ),
}


def weight(verdict):
    return int(verdict.evaluate("each => getComputedStyle(each).fontWeight"))


@pytest.mark.parametrize("ruleset", ["classic", "2026"])
@pytest.mark.parametrize("id", RULINGS)
def test_the_readers_verdict_and_badge_come_first(phone, address, id, ruleset):
    page, query, answers = RULINGS[id]
    verdict, caution = answers[ruleset]
    phone.goto(f"{address}/en/card-game/hunters.html")
    phone.click(f".ruleset-choice [value='{ruleset}']")

    phone.goto(f"{address}/en/card-game/rulings/{page}.html")
    ruling = phone.locator(f"#ruling-{id}")
    own, other = ruling.locator(".verdict").all()
    expect(own).to_contain_text(verdict)
    assert weight(own) > weight(other)
    expect(ruling.locator(".badge.basis").first).to_have_text(caution)
    expect(ruling.locator("> .badges .scope")).to_have_text(["Depends on your ruleset"])

    phone.goto(f"{address}/en/search.html?q={query}")
    result = phone.locator(f"#search-results > li:has(a[href$='#ruling-{id}'])")
    expect(result.locator(".answer").first).to_contain_text(verdict)
    expect(result.locator(".answer").first.locator(".caution")).to_have_text(caution)
    expect(result.locator(".badges .badge:not(.game-name)")).to_have_text(
        ["Ruling", "Depends on your ruleset"]
    )


def test_each_comparison_of_the_rulesets_opens_with_the_readers_own(phone, address):
    phone.goto(f"{address}/en/card-game/rulesets.html")
    phone.click(".ruleset-choice [value='2026']")
    blocks = phone.locator("section > .ruleset")
    order = blocks.evaluate_all("all => all.map(each => each.dataset.ruleset)")
    assert len(order) >= 40
    assert order == ["2026", "classic"] * (len(order) // 2)
