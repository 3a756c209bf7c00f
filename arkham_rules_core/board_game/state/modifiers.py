"""A monster's numbers as they are now, after the Ancient One and the state of the game."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.language.names import known

from .ancient_ones import Change
from .monsters import MARKERS, Marker

if TYPE_CHECKING:
    from .game import Game

RAGING_MANIAC: Change = {"combat_rating": -2, "combat_damage": 3, "abilities": ("endless",)}
MANIACS_RAGE_AT = 6
_CHANGES = {
    "toughness": _("{value:+} toughness"),
    "horror_rating": _("a horror rating of {value:+}"),
    "horror_damage": _("{value} horror damage"),
    "combat_rating": _("a combat rating of {value:+}"),
    "combat_damage": _("{value} combat damage"),
    "movement": _("{value} movement"),
    "abilities": _("the {value} ability"),
}


class Modifier(NamedTuple):
    rule: str
    change: Change


def modifiers(game: Game, monster: str) -> Iterator[Modifier]:
    if monster == "maniac" and game.terror >= MANIACS_RAGE_AT:
        yield Modifier("maniac", RAGING_MANIAC)
    environment = game.environment and game.environment.name
    if monster == "haunter-of-the-dark" and environment == "blackest-night":
        yield Modifier("haunter-of-the-dark", {"combat_rating": -5})
    for name, change in game.ancient_sheet.monsters.items():
        if game.ancient_one and name in (monster, "all"):
            yield Modifier(game.ancient_one, change)


def in_words(change: Change) -> tuple[Message, ...]:
    """A rating of 0 is written +0, as on the markers."""
    return tuple(
        say(_CHANGES[name], value=say("+0") if value == 0 else value)
        for name, value in change.items()
    )


def marker_in_force(game: Game, monster: str) -> Marker:
    return modified(game, monster, MARKERS[known("monster", monster, MARKERS)])


def modified(game: Game, monster: str, marker: Marker) -> Marker:
    for _rule, change in modifiers(game, monster):
        added = {
            name: getattr(marker, name) + change[name]
            for name in ("toughness", "abilities")
            if name in change
        }
        marker = marker._replace(**{**change, **added})
    return marker
