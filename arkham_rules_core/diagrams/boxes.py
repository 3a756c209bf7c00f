"""A place as a box that lists what is in it. It grows to fit, so labels never overlap."""

from collections.abc import Sequence
from typing import NamedTuple

from arkham_rules_core.language.glossary import glossary
from arkham_rules_core.language.messages import Value, _, say
from arkham_rules_core.language.words import Words

from .canvas import Canvas, Point
from .text import LINE, wrap

_PAD, _ICON, _FINGER = 4, 13, 45


class Entry(NamedTuple):
    icon: str
    """"investigator", "monster", "gate", "unstable", "left", or "" for none."""
    text: Value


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
        self._in_words = _in_words(words, name, entries)
        room = width - 2 * _PAD
        self._lines = [("", line, "title") for line in wrap(words.text(name), room, bold=True)]
        if english := _english_beside(words, name):
            self._lines += [("", line, "muted") for line in wrap(english, room)]
        for icon, value in entries:
            text = f"{words.text(value)} {_english_beside(words, value)}".rstrip()
            for number, line in enumerate(wrap(text, room - _ICON * bool(icon))):
                shown = icon if number == 0 else icon and "indent"
                self._lines.append((shown, line, "muted" if icon == "left" else "ink"))
        least = _FINGER if action else 32 if style == "street" else 0
        self.height: float = max(len(self._lines) * LINE + 9, least)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def draw(self, canvas: Canvas) -> None:
        canvas.describe(self._in_words)
        with canvas.target(self._action):
            self._draw(canvas)

    def _draw(self, canvas: Canvas) -> None:
        corner = 1 if self.style == "street" else 7
        canvas.shape(
            "rect", self.style, x=self.x, y=self.y, width=self.width, height=self.height, rx=corner
        )
        y = self.y + (self.height - len(self._lines) * LINE) / 2 + 11
        for icon, line, style in self._lines:
            x = self.x + _PAD
            draw_icon(canvas, icon, (x + 5, y - 4))
            if style == "title":
                canvas.text((x, y), line, font_weight="bold")
            else:
                canvas.text((x + _ICON * bool(icon), y), line, style)
            y += LINE


def _in_words(words: Words, name: str, entries: Sequence[Entry]) -> str:
    held = [
        say(_("{piece} has left"), piece=text) if icon == "left" else text for icon, text in entries
    ]
    return words(_("{label}: {value}"), label=name, value=held) if held else words.text(name)


def _english_beside(words: Words, value: Value) -> str:
    """A name with no source always carries its English, since a label stands alone."""
    names = {part.text.partition(" (")[0] for part in words.parts(value) if part.is_name}
    return " ".join(
        f"({entry.english})"
        for entry in glossary(words.game, words.language).values()
        if entry.status == "unconfirmed" and entry.text in names and entry.english not in names
    )


def draw_icon(canvas: Canvas, icon: str, at: Point) -> None:
    x, y = at
    if icon == "investigator":
        canvas.shape("circle", "ink", cx=x, cy=y - 2.5, r=2.5)
        canvas.polygon([(x - 4.5, y + 5), (x, y - 2), (x + 4.5, y + 5)], "ink")
    elif icon == "monster":
        horns = [(x - 5, y - 5), (x, y - 1.5), (x + 5, y - 5), (x + 3.5, y + 5), (x - 3.5, y + 5)]
        canvas.polygon(horns, "accent")
    elif icon == "gate":
        canvas.shape("circle", "casing", cx=x, cy=y, r=4.5)
        canvas.shape("circle", "ink", cx=x, cy=y, r=2)
    elif icon == "unstable":
        canvas.polygon([(x - 4, y), (x, y - 5), (x + 4, y), (x, y + 5)], "accent")
    elif icon == "left":
        canvas.shape("circle", "line", cx=x, cy=y, r=4, stroke_dasharray="2 1.6")
