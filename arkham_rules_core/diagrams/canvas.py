"""Lines, arrows and text on an SVG as wide as a phone.

Each shape has a class, which a page styles, and default colours for use anywhere else.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from math import hypot
from os import PathLike
from pathlib import Path

from arkham_rules_core.language.markup import Markup, tag

from .standalone import standalone
from .text import FONT_SIZE

WIDTH = 330
Point = tuple[float, float]

_INK, _PAPER, _ACCENT = "#2b2118", "#fffdf8", "#8a3b12"
_FILL_AND_STROKE = {
    "ink": (_INK, "none"),
    "muted": ("#655a4e", "none"),
    "place": (_PAPER, "#655a4e"),
    "street": ("#eee4d0", _INK),
    "line": ("none", "#655a4e"),
    "casing": ("none", _INK),
    "white-line": ("none", "#fff"),
    "black-line": ("none", "#000"),
    "white-head": ("#fff", _INK),
    "black-head": ("#000", _INK),
    "halo": ("none", "#f0c088"),
    "accent": (_ACCENT, "none"),
    "accent-line": ("none", _ACCENT),
    "reversed": (_PAPER, "none"),
    # The colours of the game's own components, which no theme changes.
    "white": ("#fff", "none"),
    "black": ("#000", "none"),
    "blue": ("#3b78c4", _INK),
    "green": ("#3f9a55", _INK),
    "red": ("#c8372d", _INK),
    "yellow": ("#e8c62e", _INK),
}


@dataclass(frozen=True)
class Diagram:
    svg: Markup = field(repr=False)
    """For a page that gives it a background and colours."""
    width: float
    height: float

    def save(self, path: str | PathLike[str]) -> None:
        """Write an SVG file with its own background, light or dark as the reader's system is."""
        Path(path).write_text(self._repr_svg_(), "utf-8")

    def _repr_svg_(self) -> str:
        return str(standalone(self.svg, self.width, self.height))


class Canvas:
    def __init__(self, width: float = WIDTH) -> None:
        self.width = width
        self._below: list[Markup] = []
        self._shapes: list[Markup] = []
        self._has_links = False
        self._in_words: list[str] = []

    def shape(self, name: str, style: str, *text: str, **attributes: str | float) -> None:
        layer = self._below if style == "halo" else self._shapes
        layer.append(_shape(name, style, *text, **attributes))

    def text(self, at: Point, text: str, style: str = "ink", **attributes: str | float) -> None:
        self.shape("text", style, text, x=at[0], y=at[1], **attributes)

    def describe(self, text: str) -> None:
        """Add to the drawing's text equivalent."""
        self._in_words.append(text)

    def polygon(self, points: Sequence[Point], style: str) -> None:
        self.shape("polygon", style, points=_listed(points))

    def line(
        self, points: Sequence[Point], style: str = "line", width: float = 1.5, dash: str = "none"
    ) -> None:
        self.shape(
            "polyline", style, points=_listed(points), stroke_width=width, stroke_dasharray=dash
        )

    def arrow(self, points: Sequence[Point], kind: str) -> None:
        """A "white", "black" or "both" arrow of the board, or a "plain", "move" or "route" one."""
        (x0, y0), tip = points[-2:]
        length = hypot(tip[0] - x0, tip[1] - y0)
        dx, dy = (tip[0] - x0) / length, (tip[1] - y0) / length
        neck = (tip[0] - 9 * dx, tip[1] - 9 * dy)
        left, right = ((neck[0] + side * dy, neck[1] - side * dx) for side in (5.5, -5.5))
        shaft = [*points[:-1], neck]
        if kind in ("white", "black"):
            self.line(shaft, "casing", 5)
            self.line(shaft, f"{kind}-line", 3)
            self.polygon([left, tip, right], f"{kind}-head")
        elif kind == "both":
            self.line(shaft)
            self.polygon([left, tip, neck], "white-head")
            self.polygon([neck, tip, right], "black-head")
        elif kind == "plain":
            self.line(shaft)
            self.polygon([left, tip, right], "muted")
        else:
            self.line(shaft, "accent-line", 3, "4 4" if kind == "route" else "none")
            self.polygon([left, tip, right], "accent")

    def halo(self, points: Sequence[Point]) -> None:
        self.line(points, "halo", 14)

    def cross(self, at: Point) -> None:
        x, y = at
        self.shape("circle", "place", cx=x, cy=y, r=8)
        for side in (4, -4):
            self.line([(x - 4, y - side), (x + 4, y + side)], "casing", 2)

    @contextmanager
    def link(self, address: str, name: str) -> Iterator[None]:
        """Make what is drawn meanwhile into one link."""
        start, self._has_links = len(self._shapes), True
        yield
        shapes = Markup(" ".join(self._shapes[start:]))  # Or its lines are read as one word.
        self._shapes[start:] = [tag("a", shapes, href=address, aria_label=name)]

    @contextmanager
    def target(self, action: str | None) -> Iterator[None]:
        """Make what is drawn meanwhile into one thing to tap, if there is an action."""
        start = len(self._shapes)
        yield
        if action:
            self._shapes[start:] = [tag("g", *self._shapes[start:], data_action=action)]

    def slide(self, by: float) -> None:
        """Move what has been drawn so far sideways."""
        self._shapes = [tag("g", *self._below, *self._shapes, transform=f"translate({by:g})")]
        self._below = []

    def finish(self, height: float, description: str) -> Diagram:
        return Diagram(
            tag(
                "svg",
                *([tag("desc", "; ".join(self._in_words))] if self._in_words else []),
                *self._below,
                *self._shapes,
                xmlns="http://www.w3.org/2000/svg",
                class_="diagram",
                viewBox=f"0 0 {self.width:g} {height:g}",
                width=self.width,
                role="group" if self._has_links else "img",
                aria_label=description,
                font_family="Arial, Helvetica, 'Liberation Sans', sans-serif",
                font_size=FONT_SIZE,
                stroke_linejoin="round",
            ),
            self.width,
            height,
        )


@lru_cache(maxsize=2048, typed=True)  # A tap leaves most of a live map as it was.
def _shape(name: str, style: str, *text: str, **attributes: str | float) -> Markup:
    fill, stroke = _FILL_AND_STROKE[style]
    return tag(name, *text, class_=style, fill=fill, stroke=stroke, **attributes)


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)
