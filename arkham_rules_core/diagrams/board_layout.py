"""Where a board's places are drawn. Its lines and arrows come from the rules, never from here."""

from collections.abc import Mapping
from typing import NamedTuple

from .canvas import Point


class Spot(NamedTuple):
    """The centre of a place. One whose name has a long word, in any language, is wider."""

    x: float
    y: float
    width: float = 72


class Neighbourhood(NamedTuple):
    colour: str
    outline: tuple[Point, ...]
    lens: Point
    """A free spot for the button that enlarges it."""
    spots: Mapping[str, Spot]
    """Its street, and then its locations."""

    @property
    def street(self) -> str:
        return next(iter(self.spots))

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """Its left, top, right and bottom."""
        xs, ys = zip(*self.outline, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


class BoardLayout(NamedTuple):
    width: float
    neighbourhoods: tuple[Neighbourhood, ...]
    flyways: tuple[float, ...]
    """How far across lie the gaps that run clear down the board, for flights to the Sky."""
