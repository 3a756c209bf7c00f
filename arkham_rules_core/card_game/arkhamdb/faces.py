"""A record as the arguments for one of the core's cards."""

import re
from collections.abc import Callable

from arkham_rules_core.card_game.state.cards import SKILLS, SLOTS
from arkham_rules_core.card_game.state.deck_terms import CLASSES

from . import keywords
from .keywords import NotANumber, amount
from .lookup import Index
from .records import DASH, Record
from .sentences import left_over, plain

Arguments = dict[str, object]
_MOST_ICONS = 20
_DRAWN = ("enemy", "asset")


def arguments(card: Record, index: Index) -> Arguments:
    """What is printed. A value that is not a plain number is a `NotANumber`."""
    numbers, read_sentence = _READERS[card.kind]
    found = numbers(card)
    from_text: Arguments = {}

    def apply(sentence: str) -> bool:
        values = read_sentence(sentence, index)
        # A second prey or a second kind of uses does not replace the first.
        if not values or any(from_text.get(key, value) != value for key, value in values.items()):
            return False
        from_text.update(values)
        return True

    unapplied = left_over(card.text("text"), apply)
    if card.kind == "location":
        unapplied += plain(card.text("back_text")).splitlines()
    if card.text("subtype_code") in ("weakness", "basicweakness") and card.kind in _DRAWN:
        found["weakness"] = True
    return {
        "name": card.name,
        "code": card.code,
        "traits": [each.lower() for each in _listed(card.text("traits"))],
        "unique": card.flag("is_unique"),
        **({} if (victory := card.number("victory")) == DASH else {"victory": amount(victory)}),
        "unapplied": unapplied,
        **found,
        **from_text,
    }


def _listed(text: str) -> list[str]:
    return [each.strip() for each in re.split(r"\.(?:\s+|$)", text) if each.strip()]


def _enemy(card: Record) -> Arguments:
    return {
        "fight": amount(card.number("enemy_fight")),
        "evade": amount(card.number("enemy_evade")),
        "health": amount(card.number("health")),
        "per_investigator": card.flag("health_per_investigator"),
        "damage": amount(card.count("enemy_damage")),
        "horror": amount(card.count("enemy_horror")),
    }


def _investigator(card: Record) -> Arguments:
    return {
        **{skill: amount(card.number(f"skill_{skill}")) for skill in SKILLS},
        "health": amount(card.number("health")),
        "sanity": amount(card.number("sanity")),
        "elder_sign": None,
    }


def _location(card: Record) -> Arguments:
    return {
        "shroud": amount(card.number("shroud")),
        "clue_value": amount(card.number("clues")),
        "per_investigator": not card.flag("clues_fixed"),
    }


def _asset(card: Record) -> Arguments:
    cost, faction = card.number("cost"), card.text("faction_code")
    found: Arguments = {
        "kind": "asset",
        "cost": None if cost == DASH else amount(cost),
        "level": amount(card.count("xp")),
        "card_class": faction if faction in CLASSES else "neutral",
        "exceptional": card.flag("exceptional"),
        "signature": "investigator" in str(card.fields.get("restrictions")),
        "icons": _icons(card),
        "slots": _slots(card),
    }
    found |= {key: amount(value) for key in ("health", "sanity") if (value := card.count(key))}
    if card.flag("health_per_investigator"):
        found["health"] = NotANumber(f"{card.number('health')} per investigator")
    return found


def _icons(card: Record) -> list[str] | NotANumber:
    icons = []
    for skill in (*SKILLS, "wild"):
        if not isinstance(count := card.count(f"skill_{skill}"), int) or count > _MOST_ICONS:
            return NotANumber(f"{count} for {skill}")
        icons += [skill] * count
    return icons


def _slots(card: Record) -> list[str] | NotANumber:
    slots = []
    for each in _listed(card.text("slot").lower()):
        found = re.fullmatch(r"(\w+)(?:\s+x(\d))?", each)
        if not found or found[1] not in SLOTS["classic"] | SLOTS["2026"]:
            return NotANumber(f'"{card.text("slot")}"')
        slots += [found[1]] * int(found[2] or 1)
    return slots


_READERS: dict[str, tuple[Callable[[Record], Arguments], Callable[[str, Index], Arguments]]] = {
    "enemy": (_enemy, keywords.of_enemy),
    "investigator": (_investigator, keywords.of_investigator),
    "asset": (_asset, keywords.of_asset),
    "location": (_location, keywords.of_location),
}
