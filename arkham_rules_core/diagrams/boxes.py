"""A place as a box that lists what is in it. It grows to fit, so labels never overlap."""

from collections.abc import Sequence

from arkham_rules_core.language.glossary import glossary
from arkham_rules_core.language.messages import Value, _, say
from arkham_rules_core.language.words import Words

from .canvas import Canvas, Point
from .markers import SIZE, TRACES, Entry, draw_marker
from .text import LINE, wrap

FINGER = 45
_PAD, _INDENT = 6, SIZE + 4


class Box:
    def __init__(
        self,
        words: Words,
        name: str,
        entries: Sequence[Entry],
        *,
        x: float,
        y: float,
        width: float,
        style: str = "place",
        action: str | None = None,
    ) -> None:
        """`action` is what a tap on the box does in a live tool."""
        self._action = action
        self.x, self.y, self.width, self.style = x, y, width, style
        self._in_words = in_words(words, name, entries)
        room = width - 2 * _PAD
        self._title = wrap(words.text(name), room, bold=True)
        english = english_beside(words, name)
        self._english = wrap(english, room) if english else ()
        self._entries = [
            (entry, wrap(caption(words, entry), room - _indent(entry))) for entry in entries
        ]
        self._filled = LINE * (len(self._title) + len(self._english))
        self._filled += sum(LINE * len(lines) + 4 for _entry, lines in self._entries)
        least = FINGER + 1 if action else 32
        self.height: float = max(self._filled + 10, least)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def is_near(self, at: Point) -> bool:
        """Whether a marker there would touch it."""
        across, down = abs(at[0] - self.centre[0]), abs(at[1] - self.centre[1])
        return 2 * across < self.width + SIZE and 2 * down < self.height + SIZE

    def draw(self, canvas: Canvas) -> None:
        canvas.describe(self._in_words)
        with canvas.target(self._action):
            self._draw(canvas)

    def _draw(self, canvas: Canvas) -> None:
        corner = 2 if self.style == "street" else 11
        canvas.shape(
            "rect", self.style, x=self.x, y=self.y, width=self.width, height=self.height, rx=corner
        )
        x, y = self.x + _PAD, self.y + min(9, (self.height - self._filled) / 2) + 11
        for line in self._title:
            canvas.text((x, y), line, font_weight="bold")
            y += LINE
        for line in self._english:
            canvas.text((x, y), line, "muted")
            y += LINE
        for entry, lines in self._entries:
            y += 4
            draw_marker(canvas, entry, (x + SIZE / 2, y - 4))
            for line in lines:
                canvas.text(
                    (x + _indent(entry), y), line, "muted" if entry.icon in TRACES else "ink"
                )
                y += LINE


def _indent(entry: Entry) -> float:
    return _INDENT if entry.icon else 0


def in_words(words: Words, name: str, entries: Sequence[Entry]) -> str:
    held = [
        say(_("{piece} has left"), piece=each.text) if each.icon in TRACES else each.text
        for each in entries
    ]
    return words(_("{label}: {value}"), label=name, value=held) if held else words.text(name)


def caption(words: Words, entry: Entry) -> str:
    """The words beside a marker. A number that the marker shows is not said again."""
    text = with_english(words, entry.text)
    return text.removeprefix(f"{entry.label} ") if entry.icon in ("clues", "number") else text


def with_english(words: Words, value: Value) -> str:
    return f"{words.text(value)} {english_beside(words, value)}".rstrip()


def english_beside(words: Words, value: Value) -> str:
    """The English of a name whose translation has no source, since a label stands alone."""
    names = {part.text.partition(" (")[0] for part in words.parts(value) if part.is_name}
    if not names:
        return ""
    return " ".join(
        f"({entry.english})"
        for entry in glossary(words.game, words.language).values()
        if entry.status == "unconfirmed" and entry.text in names and entry.english not in names
    )
