"""A drawing of a component, with numbered labels that each belong to a rule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import cos, pi, sin
from typing import NamedTuple

from arkham_rules_core.language.messages import Message, Value, say
from arkham_rules_core.language.words import Words

from .canvas import Canvas, Diagram, Point
from .text import LINE, wrap


class Label(NamedTuple):
    text: Message
    rule: str


@dataclass
class Schematic:
    words: Words
    address: Callable[[str], str]
    """Gives the address of a rule."""
    canvas: Canvas = field(default_factory=Canvas)
    labels: list[Label] = field(default_factory=list)

    def label(self, at: Point, to: Point, text: str, rule: str) -> None:
        """The next number, drawn `at`, with a line `to` the part that it names."""
        self.labels.append(Label(say(text), rule))
        self.canvas.line([at, to], "accent-line", 1.5)
        number = str(len(self.labels))
        with self.canvas.link(self.address(rule), f"{number}. {self.words(text)}"):
            self.canvas.shape("circle", "accent", cx=at[0], cy=at[1], r=12)
            self.canvas.text(
                (at[0], at[1] + 4), number, "reversed", text_anchor="middle", font_weight="bold"
            )

    def panel(self, x: float, y: float, width: float, height: float, style: str = "place") -> None:
        self.canvas.shape("rect", style, x=x, y=y, width=width, height=height, rx=6)

    def write(self, at: Point, value: Value, width: float, *, bold: bool = False) -> None:
        """Centred on `at`, and wrapped downward."""
        weight = "bold" if bold else "normal"
        for number, line in enumerate(wrap(self.words.text(value), width, bold=bold)):
            point = (at[0], at[1] + number * LINE)
            self.canvas.text(point, line, text_anchor="middle", font_weight=weight)

    def number(self, at: Point, value: int, *, signed: bool = False) -> None:
        text = f"{value:+}".replace("-", "−") if signed else str(value)
        self.canvas.text(at, text, text_anchor="middle", font_weight="bold", font_size=18)

    def ruled_lines(self, x: float, y: float, width: float, count: int) -> None:
        """Stands for printed text."""
        for line in range(count):
            self.canvas.line([(x, y + 9 * line), (x + width, y + 9 * line)], width=1, dash="7 3")

    def symbol(self, at: Point, name: str, style: str = "ink", size: float = 9) -> None:
        """The "hexagon", "diamond", "triangle" or "star" dimension symbol, or a "pentagram"."""
        corners = {"triangle": 3, "diamond": 4, "hexagon": 6, "star": 12, "pentagram": 10}[name]
        points = []
        for corner in range(corners):
            radius = size * (0.5 if corners > 6 and corner % 2 else 1)
            angle = 2 * pi * corner / corners
            points.append((at[0] + radius * sin(angle), at[1] - radius * cos(angle)))
        self.canvas.polygon(points, style)

    def finish(self, height: float, description: str) -> Diagram:
        return self.canvas.finish(height, self.words(description))
