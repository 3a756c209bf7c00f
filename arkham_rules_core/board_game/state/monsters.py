"""The monster markers."""

from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from ...facts import Piece
from ...names import known
from .board import CUP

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


class Marker(NamedTuple):
    movement: str
    symbol: str
    copies: int
    mask: bool = False


MARKERS = {
    "byakhee": Marker("flying", "circle", 3),
    "chthonian": Marker("unique", "triangle", 2),
    "cultist": Marker("normal", "crescent", 6),
    "dark-young": Marker("stationary", "hexagon", 3),
    "dhole": Marker("normal", "circle", 1),
    "dimensional-shambler": Marker("fast", "square", 2),
    "elder-thing": Marker("normal", "diamond", 2),
    "fire-vampire": Marker("flying", "star", 2),
    "flying-polyp": Marker("flying", "hexagon", 1),
    "formless-spawn": Marker("normal", "hexagon", 2),
    "ghost": Marker("stationary", "crescent", 3),
    "ghoul": Marker("normal", "hexagon", 3),
    "gug": Marker("normal", "slash", 2),
    "high-priest": Marker("normal", "plus", 1),
    "hound-of-tindalos": Marker("unique", "square", 2),
    "maniac": Marker("normal", "crescent", 3),
    "mi-go": Marker("flying", "circle", 3),
    "nightgaunt": Marker("flying", "slash", 2),
    "shoggoth": Marker("fast", "diamond", 2),
    "star-spawn": Marker("normal", "plus", 2),
    "vampire": Marker("normal", "crescent", 1),
    "warlock": Marker("stationary", "circle", 2),
    "witch": Marker("normal", "circle", 2),
    "zombie": Marker("normal", "crescent", 3),
    "black-man": Marker("normal", "crescent", 1, mask=True),
    "bloated-woman": Marker("normal", "hexagon", 1, mask=True),
    "dark-pharaoh": Marker("normal", "slash", 1, mask=True),
    "god-of-the-bloody-tongue": Marker("normal", "triangle", 1, mask=True),
    "haunter-of-the-dark": Marker("flying", "square", 1, mask=True),
}


@dataclass(eq=False)
class Monster(Piece):
    """One marker: `Monster("byakhee", at="sky")`."""

    name: str
    _: KW_ONLY
    at: str = CUP

    def __post_init__(self) -> None:
        known("monster", self.name, MARKERS)

    @property
    def movement(self) -> str:
        """Normal, stationary, fast, flying or unique: the colour of its border."""
        return MARKERS[self.name].movement

    @property
    def symbol(self) -> str:
        return MARKERS[self.name].symbol
