"""Learners who play a guided game from its screen alone. A screen is a BeautifulSoup."""

import json
from itertools import pairwise

from support.ticking import confirmed, slots


def buttons(page):
    """What the question offers, by label. A box stands for ticking it alone, and confirming."""
    plain = page.select(".asking button:not(.confirm)")
    offered = {each.text: json.loads(each["data-action"]) for each in plain}
    return offered | {label: confirmed(page, [piece]) for label, piece in slots(page)}


def _first(page, *wanted):
    offered = buttons(page)
    return next((label for label in wanted if label in offered), next(iter(offered)))


def board_advice(page):
    """The label pressed by a learner who follows the English coaching."""
    if not page.select(".facts"):
        return "Go on"
    sheet, first_turn = page.select(".facts")[-1].text, "Turn 1" in page.select_one(".where").text
    if "Sailor" in sheet:
        way = ["River Docks", "Merchant District"] + ["The Unnamable"] * (not first_turn)
    else:
        way = ["Library", "Miskatonic University", "Merchant District", "Unvisited Isle"]
    ahead = [to for at, to in pairwise(way) if at in sheet]
    usual = ["Leave them as they are", *["Find Gate"] * (not first_turn), "Stop here", "Done"]
    usual += ["Walking Stick", "Attack", "Lore", "Seal", "2", "1"]
    return _first(page, *ahead, *usual, *["Spend a Clue"] * ("Sailor" in sheet))


def card_advice(page):
    """The same for the card game."""
    if not page.select(".facts"):
        return "Go on"
    parts = {each.find_previous_sibling().text: each.text for each in page.select(".facts")}
    story, sheet = parts["The scenario"], parts["You, and your cards in play"]
    question, hand = page.select_one(".asking").text, parts.get("Your hand", "")
    if "commit?" in question:
        helps = {"willpower": "Steady Nerves", "combat": "Heavy Blow"}
        fitting = [card for skill, card in helps.items() if f"your {skill}" in question]
        return _first(page, *fitting, "Commit nothing")
    if "What do you do?" not in question:
        ahead = "Chapel" if "Hall" in story else "Crypt"
        wanted = ("Keep this hand", "Advance the act", ahead, "Oil Lamp", "Old Revolver")
        return _first(page, *wanted, "Quick Duck")
    if "is engaged" in question:
        return "Fight" if "no ammo" in sheet else "Activate a card"
    if "Oil Lamp" in hand or "Old Revolver" in hand:
        return "Play a card"
    if "The Last Toll" in story:
        return "End the turn"
    searching = "no clues" in sheet or ("First Traces" in story and "Hall" not in story)
    return "Investigate" if searching else "Move"
