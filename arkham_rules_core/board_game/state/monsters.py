"""The monster markers. Their numbers are in `monsters.csv`, where a blank is no value at all."""

import csv
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.pieces import Piece
from arkham_rules_core.language.bundled import bundled
from arkham_rules_core.language.names import known

from .board import CUP
from .reprs import readable

SYMBOLS = (
    "circle",
    "crescent",
    "diamond",
    "hexagon",
    "plus",
    "slash",
    "square",
    "star",
    "triangle",
)
WITH_A_NUMBER = {"nightmarish": 1, "overwhelming": 1}
"""The X of these abilities is 1 on every marker of the base game."""


class Marker(NamedTuple):
    copies: int
    movement: str
    """Normal, stationary, fast, flying or unique: the colour of its border."""
    symbol: str
    awareness: int
    horror_rating: int | None
    horror_damage: int
    combat_rating: int | None
    combat_damage: int
    toughness: int
    abilities: tuple[str, ...]
    """Those printed in bold."""

    @property
    def mask(self) -> bool:
        return "mask" in self.abilities


def _read(row: dict[str, str]) -> Marker:
    def rating(name: str) -> int | None:
        return int(row[name]) if row[name] else None

    return Marker(
        int(row["copies"]),
        row["movement"],
        row["symbol"],
        int(row["awareness"]),
        rating("horror_rating"),
        rating("horror_damage") or 0,
        rating("combat_rating"),
        rating("combat_damage") or 0,
        int(row["toughness"]),
        tuple(row["abilities"].split()),
    )


_LINES = bundled("board_game/state/monsters.csv").decode().splitlines()
MARKERS = {row["name"]: _read(row) for row in csv.DictReader(_LINES)}


@checked
@dataclass(eq=False)
class Monster(Piece):
    """One marker: `Monster("byakhee", at="sky")`."""

    name: str
    _: KW_ONLY
    at: str = CUP

    def __post_init__(self) -> None:
        known("monster", self.name, MARKERS)

    def __repr__(self) -> str:
        return readable(self, self.name, at=self.at)

    @property
    def printed(self) -> Marker:
        """Its numbers before any change. `Game.marker` gives those in force."""
        return MARKERS[self.name]

    @property
    def symbol(self) -> str:
        return self.printed.symbol
