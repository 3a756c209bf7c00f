"""The maps of the card game's sandbox, and the connections that a reader draws on them."""

from functools import cache
from typing import NamedTuple

from arkham_rules_core.card_game import Location, practice, printed
from arkham_rules_core.card_game.state.locations import Map
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.live.panel import Panel

from .map_taps import are_pairs, store
from .outcome import fold

Links = tuple[tuple[str, str], ...]

SPOILER = "midnight-masks"
PENS = {
    "two-way": say(_("Connection")),
    "one-way": say(_("One-way connection")),
    "block": say(_("Block a connection")),
}


class Preset(NamedTuple):
    places: tuple[str, ...]
    links: Links
    starts: dict[str, str]
    """The example that the map starts with."""


@cache
def presets() -> dict[str, Preset]:
    house, town = practice.silent_bell().map, Map([], printed.MIDNIGHT_MASKS, [], [])
    indoors = {"Ada": "hall", "Ben": "boathouse", "prowler": "crypt", "watchman": "tower"}
    outdoors = {
        "Ada": "rivertown",
        "Ben": "southside",
        "prowler": "northside",
        "watchman": "graveyard",
    }
    return {
        "practice": Preset((*house.locations,), (*house.links,), indoors),
        "own": Preset((*house.locations, "kitchen"), (), indoors),
        SPOILER: Preset((*town.locations,), (*town.links,), outdoors),
    }


def chosen_map(panel: Panel) -> str:
    """Taking a map starts again from its example, under the same ruleset."""
    given = panel.given.values
    if given.get("fresh") is True and not panel.strict:
        panel.given.values = {name: given[name] for name in ("map", "ruleset") if name in given}
    return panel.value("map", "practice", list(presets()).__contains__)


def map_buttons(panel: Panel) -> Markup:
    def take(id: str, label: str) -> Markup:
        return panel.button(say(label), {"set": {"map": id, "fresh": True}, "forget": True})

    return fold(
        panel,
        "maps",
        say(_("Start from another map")),
        take("practice", _("The practice map")),
        take("own", _("Locations that I connect myself")),
        spoiler_notice(panel, take(SPOILER, _("Show the spoiler"))),
    )


def spoiler_notice(panel: Panel, button: Markup) -> Markup:
    text = _("Spoiler: the map of The Midnight Masks, the second scenario of the first core set.")
    return tag("div", tag("p", panel.words(text)), button, class_="spoiler")


def connections(
    panel: Panel, preset: Preset, hand: str, tapped: str | None
) -> tuple[Map, Message | None]:
    """The map after the tap, and what to tell the reader. A connection takes two taps."""

    def fit(given: Links) -> bool:
        return are_pairs(given, preset.places, preset.places) and all(a != b for a, b in given)

    links = panel.value("links", preset.links, fit)
    nothing: Links = ()
    blocked = panel.value(
        "blocked", nothing, lambda given: fit(given) and all(_among(links, *each) for each in given)
    )
    first = panel.value("from", "", ("", *preset.places).__contains__)
    notice = None
    if hand not in PENS or tapped == first:
        first = ""
    elif tapped and not first:
        first = tapped
    elif tapped:
        if hand != "block":
            links = _redrawn(links, first, tapped, both_ways=hand == "two-way")
        elif _among(blocked, first, tapped):
            blocked = _without(blocked, first, tapped)
        elif _among(links, first, tapped):
            blocked += ((first, tapped),)
        else:
            notice = say(_("Those two are not connected, so there is nothing to block."))
        first = ""
    blocked = tuple(pair for pair in blocked if _among(links, *pair))
    for name, value in (("links", links), ("blocked", blocked), ("from", first)):
        store(panel, name, value)
    if first:
        notice = say(_("The connection starts {place:at}. Now tap the other end."), place=first)
    return Map([Location(name) for name in preset.places], [], links, blocked), notice


def _among(links: Links, a: str, b: str) -> Links:
    return tuple(pair for pair in links if set(pair) == {a, b})


def _without(links: Links, a: str, b: str) -> Links:
    return tuple(pair for pair in links if set(pair) != {a, b})


def _redrawn(links: Links, a: str, b: str, *, both_ways: bool) -> Links:
    """Drawing a connection that is already there takes it off."""
    drawn = ((a, b), (b, a)) if both_ways else ((a, b),)
    return _without(links, a, b) + (() if set(_among(links, a, b)) == set(drawn) else drawn)
