"""Taps on a map, and the menu and button that do the same from a keyboard.

A tap only names its place, so that quick taps add up. The tool works out what it changes.
"""

import json
from collections.abc import Iterable, Mapping, Sequence

from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Value, _, say
from arkham_rules_core.live.panel import Panel

ERASER = "eraser"
INVESTIGATORS = ("Ada", "Ben", "Cleo", "Dan", "Eve")


def actions(places: Iterable[str]) -> dict[str, str]:
    return {place: json.dumps(_tap(place), separators=(",", ":")) for place in places}


def _tap(place: str | bool) -> dict[str, object]:
    """`True` stands for the place that the menu shows."""
    return {"set": {"tap": place}, "forget": True}


def read_tap(
    panel: Panel, hands: Mapping[str, Value], default: str, places: Sequence[str]
) -> tuple[str, str | None, Markup]:
    """What the reader holds, the place that they have just tapped if any, and the controls."""
    hands = {**hands, ERASER: say(_("Eraser: empty a place"))}
    hand = panel.pick("hand", say(_("In your hand")), hands, default)
    holding = panel.controls(say(_("Pick one, then tap the map")))
    chosen = panel.pick("place", say(_("Place")), places, places[0])
    keyboard = tag(
        "details",
        tag("summary", panel.words(_("Use a keyboard instead"))),
        panel.controls(say(_("The place to tap"))),
        panel.button(say(_("Tap this place")), _tap(True)),
        data_fold="keyboard",
        class_="controls",
    )
    tap = None if panel.strict else panel.given.values.get("tap")
    tapped = chosen if tap is True else next((each for each in places if each == tap), None)
    return hand, tapped, tag("div", holding, keyboard, class_="hand")


def store(panel: Panel, name: str, value: Value) -> None:
    """Change a value, as if the reader had set it."""
    panel.given.values[name] = panel.values[name] = value


def key(piece: str, fact: str) -> str:
    return f"{piece.lower()}-{fact}"


def positions(
    panel: Panel,
    defaults: Mapping[str, str | None],
    places: Sequence[str],
    hand: str,
    tapped: str | None,
) -> dict[str, str]:
    """Where each of these one-of-a-kind pieces is, after the tap, if it is on the map."""
    found = {}
    for piece, default in defaults.items():
        at = panel.value(key(piece, "at"), default, lambda given: given in (None, *places))
        if tapped == at and hand in (piece, ERASER):
            at = None
        elif tapped and hand == piece:
            at = tapped
        store(panel, key(piece, "at"), at)
        if at:
            found[piece] = at
    return found


def are_pairs(given: object, firsts: Sequence[str], seconds: Sequence[str]) -> bool:
    return isinstance(given, tuple) and all(
        isinstance(pair, tuple) and len(pair) == 2 and pair[0] in firsts and pair[1] in seconds
        for pair in given
    )
