"""Each piece's path as a line of its own: its colour, its lane, and its number on the way."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from .canvas import Canvas, Point
from .markers import SIZE, draw_marker
from .pieces import Piece

_MOST_LANES = 4
"""More paths than this on one road close ranks."""


class Way(NamedTuple):
    """How a map draws the way from one place to another."""

    points: Sequence[Point]
    road: object
    """Ways that would be drawn over each other have the same."""
    has_arrows: bool = False
    """Then paths keep to the sides, and leave the printed arrows in sight."""
    dash: str = "none"
    lane: float = 8
    """How far apart the paths on this road run."""


def draw_trails(
    canvas: Canvas,
    pieces: Sequence[Piece],
    ways: Callable[[Piece], Sequence[Way]],
    is_clear: Callable[[Point], bool],
) -> None:
    """`is_clear` tells whether a number there would leave every place in sight."""
    roads: defaultdict[object, list[tuple[Piece, Way]]] = defaultdict(list)
    for piece in pieces:
        for way in ways(piece):
            roads[way.road].append((piece, way))
    numbers: list[tuple[Piece, list[Point]]] = []
    # Dashed lines go first, so that a long flight never hides a short step.
    for users in sorted(roads.values(), key=lambda users: users[0][1].dash == "none"):
        for lane, (piece, way) in enumerate(users):
            points = _shifted(way.points, _offset(lane, len(users), way))
            with canvas.hue(piece.hue):
                canvas.trail(points, way.dash)
            numbers.append((piece, points))
    taken: list[Point] = []
    for piece, points in reversed(numbers):
        if spot := _free_spot(points, taken, is_clear):
            taken.append(spot)
            draw_marker(canvas, piece.marker, spot)


def _offset(lane: int, lanes: int, way: Way) -> float:
    step = way.lane * min(1, _MOST_LANES / lanes)
    if not way.has_arrows:
        return (lane - (lanes - 1) / 2) * step
    distance = 11 + lane // 2 * step
    return -distance if lane % 2 else distance


def _longest(points: Sequence[Point]) -> tuple[Point, Point]:
    return max(pairwise(points), key=lambda ends: dist(*ends))


def _shifted(points: Sequence[Point], by: float) -> list[Point]:
    """Sideways, and to the same side whichever way the line is followed."""
    start, end = _longest(points)
    across, down, length = abs(end[0] - start[0]), abs(end[1] - start[1]), dist(start, end)
    if across > down:
        return [(x, y + by * length / across) for x, y in points]
    return [(x + by * length / down, y) for x, y in points]


def _free_spot(
    points: Sequence[Point], taken: Sequence[Point], is_clear: Callable[[Point], bool]
) -> Point | None:
    """Where a number fits on the line, clear of its ends and of the other numbers."""
    start, end = _longest(points)
    length = dist(start, end)
    for along in sorted(
        range(12, int(length) - 18, 3), key=lambda each: abs(each + 4 - length / 2)
    ):
        x, y = (a + (b - a) * along / length for a, b in zip(start, end, strict=True))
        apart = all(max(abs(x - other[0]), abs(y - other[1])) > SIZE for other in taken)
        if apart and is_clear((x, y)):
            return x, y
    return None
