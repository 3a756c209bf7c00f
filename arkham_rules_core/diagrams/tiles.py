"""A place on a board: its name, with a tray of markers under it."""

from collections.abc import Sequence

from arkham_rules_core.language.words import Words

from .board_layout import Spot
from .boxes import FINGER, in_words
from .canvas import Canvas, Point
from .markers import SIZE, TRACES, Entry, draw_marker
from .text import FONT_SIZE, wrap

TYPE_SIZE = 11.5
_LINE = 12
_ON_THE_CORNER = ("gate", "seal", "closed", "unstable")


class Tile:
    def __init__(
        self,
        words: Words,
        name: str,
        spot: Spot,
        entries: Sequence[Entry],
        *,
        is_street: bool,
        action: str | None,
    ) -> None:
        """`action` is what a tap on it does in a live tool."""
        self.x, self.y, self.width = spot
        self.is_street, self._action = is_street, action
        self.in_words = in_words(words, name, entries)
        self._lines = wrap(words.text(name), self.width * FONT_SIZE / TYPE_SIZE, bold=is_street)
        self._corner = [each for each in entries if each.icon in _ON_THE_CORNER]
        across = int(self.width // SIZE)
        held = [each for each in entries if each.icon not in _ON_THE_CORNER]
        held = _at_most(held, 2 * across if is_street else across)
        self._tray = [held[first : first + across] for first in range(0, len(held), across)]
        self._filled = len(self._lines) * _LINE + len(self._tray) * (SIZE + 1)
        self.height = max(self._filled + 7, FINGER + 1 if action else 36)

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    def is_near(self, at: Point) -> bool:
        """Whether a marker there would touch it."""
        across, down = abs(at[0] - self.x), abs(at[1] - self.y)
        return 2 * across < self.width + SIZE and 2 * down < self.height + SIZE

    def line_to(self, other: "Tile") -> list[Point]:
        """From edge to edge, across the gap between the two."""
        beside = abs(other.x - self.x) - (self.width + other.width) / 2
        below = abs(other.y - self.y) - (self.height + other.height) / 2
        are_streets = self.is_street and other.is_street
        if beside < 8 or (are_streets and below > 2 * beside):
            return [self._top_or_bottom(other), other._top_or_bottom(self)]
        return [self._port(other, below), other._port(self, below)]

    def _port(self, other: "Tile", below: float) -> Point:
        """A street has many lines, so those from its farther locations keep off its sides."""
        across, down = other.x - self.x, other.y - self.y
        if self.is_street and not other.is_street and below > 20:
            return self._top_or_bottom(other)
        lean = 0 if self.is_street == other.is_street else _within(down / 4, self.height / 2 - 8)
        return self.x + _within(across, self.width / 2), self.y + lean

    def _top_or_bottom(self, other: "Tile") -> Point:
        lean = _within((other.x - self.x) / 3, self.width / 2 - 8)
        return self.x + lean, self.bottom if other.y > self.y else self.top

    def draw(self, canvas: Canvas) -> None:
        left = self.x - self.width / 2
        style, corner = ("street", 2) if self.is_street else ("place", 11)
        weight = {"font_weight": "bold"} if self.is_street else {}
        with canvas.target(self._action):
            canvas.shape(
                "rect", style, x=left, y=self.top, width=self.width, height=self.height, rx=corner
            )
            y = self.y - self._filled / 2
            for line in self._lines:
                y += _LINE
                canvas.text((self.x, y - 2.5), line, **weight)
            for row in self._tray:
                pitch = min(SIZE + 2, (self.width - 2) / len(row))
                for column, entry in enumerate(row):
                    x = self.x + (column - (len(row) - 1) / 2) * pitch
                    draw_marker(canvas, entry, (x, y + 9))
                y += SIZE + 1
            for number, entry in enumerate(self._corner):
                draw_marker(canvas, entry, (left + 5 + number * SIZE, self.top))


def _at_most(entries: list[Entry], room: int) -> list[Entry]:
    """In a crowd the traces give way first, and then a count stands for the rest."""
    present = [each for each in entries if each.icon not in TRACES]
    if len(present) > room:
        return [*present[: room - 1], Entry("number", "", f"+{len(present) - room + 1}")]
    return [*present, *(each for each in entries if each.icon in TRACES)][:room]


def _within(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))
