"""Lines, arrows and text on an SVG as wide as a phone.

Each shape has a class, which a page styles, and default colours for use anywhere else.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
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
HUES = ("#1f4e8c", "#b3261e", "#1d6b3a", "#7b2fa0", "#9a5200", "#00666e", "#b01e72")
"""The investigators' colour, and then those that monsters take in turn."""
_FILL_AND_STROKE = {
    "ink": (_INK, "none"),
    "muted": ("#655a4e", "none"),
    "place": (_PAPER, "#655a4e"),
    "street": ("#eee4d0", _INK),
    "line": ("none", "#655a4e"),
    "casing": ("none", _INK),
    "white-line": ("none", "#fff"),
    "white-head": ("#fff", _INK),
    "black-head": ("#000", _INK),
    "road": ("none", "#8c7f6e"),
    "district": ("currentColor", "none"),
    "pane": ("none", "none"),
    "solid": ("currentColor", "none"),
    "hollow": (_PAPER, "currentColor"),
    "trail": ("none", "currentColor"),
    "trail-edge": ("none", _PAPER),
    "accent": (_ACCENT, "none"),
    "accent-line": ("none", _ACCENT),
    "reversed": (_PAPER, "none"),
    # The colours of the game's own components, which no theme changes.
    "white": ("#fff", "none"),
    "black": ("#000", "none"),
    "gate": ("#5b3a94", _INK),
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
        self._top = 0.0
        self._shapes: list[Markup] = []
        self._has_links = False
        self._in_words: list[str] = []

    def shape(self, name: str, style: str, *text: str, **attributes: str | float) -> None:
        self._shapes.append(_shape(name, style, *text, **attributes))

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
        """A "plain" arrow, or one that stands out as a "move"."""
        left, tip, right, neck = _head(points, 9, 5.5)
        if kind == "plain":
            self.line([*points[:-1], neck])
            self.polygon([left, tip, right], "muted")
        else:
            self.line([*points[:-1], neck], "accent-line", 3)
            self.polygon([left, tip, right], "accent")

    def head(self, points: Sequence[Point], kind: str) -> None:
        """End a line with a "white", "black" or "both" arrow of the board, or a "plain" one."""
        left, tip, right, neck = _head(points, 8, 4.5) if kind == "both" else _head(points, 10, 5.5)
        if kind == "both":
            self.polygon([left, tip, neck], "white-head")
            self.polygon([neck, tip, right], "black-head")
        else:
            self.polygon([left, tip, right], "muted" if kind == "plain" else f"{kind}-head")

    def trail(self, points: Sequence[Point], dash: str) -> None:
        """A piece's path, in the current hue, edged so that it stands clear of what it crosses."""
        left, tip, right, neck = _head(points, 10, 6)
        self.line([*points[:-1], neck, left, tip, right, neck], "trail-edge", 2.5)
        if dash == "none":
            self.line([*points[:-1], neck], "trail-edge", 6)
        self.line([*points[:-1], neck], "trail", 3.5 if dash == "none" else 2.5, dash)
        self.polygon([left, tip, right], "solid")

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
    def group(self, **attributes: str | float) -> Iterator[None]:
        """Give these attributes to what is drawn meanwhile."""
        start = len(self._shapes)
        yield
        if drawn := self._shapes[start:]:
            self._shapes[start:] = [tag("g", *drawn, **attributes)]

    def hue(self, number: int) -> AbstractContextManager[None]:
        return self.group(class_=f"hue-{number}", color=HUES[number])

    def target(self, action: str | None) -> AbstractContextManager[None]:
        """Make what is drawn meanwhile into one thing to tap, if there is an action."""
        return self.group(data_action=action) if action else nullcontext()

    def crop(self, top: float) -> None:
        """Leave out everything above `top`."""
        self._top = top

    def finish(self, bottom: float, description: str, **attributes: str | float) -> Diagram:
        height = bottom - self._top
        usual: dict[str, str | float] = {
            "xmlns": "http://www.w3.org/2000/svg",
            "class_": "diagram",
            "viewBox": f"0 {self._top:g} {self.width:g} {height:g}",
            "width": self.width,
            "role": "group" if self._has_links else "img",
            "aria_label": description,
            "font_family": "Arial, Helvetica, 'Liberation Sans', sans-serif",
            "font_size": FONT_SIZE,
            "stroke_linejoin": "round",
        }
        in_words = [tag("desc", "; ".join(self._in_words))] if self._in_words else []
        svg = tag("svg", *in_words, *self._shapes, **(usual | attributes))
        return Diagram(svg, self.width, height)


def _head(points: Sequence[Point], long: float, wide: float) -> tuple[Point, Point, Point, Point]:
    """The left corner, tip, right corner and neck of an arrowhead at the end of a line."""
    (x0, y0), tip = points[-2:]
    length = hypot(tip[0] - x0, tip[1] - y0)
    dx, dy = (tip[0] - x0) / length, (tip[1] - y0) / length
    neck = (tip[0] - long * dx, tip[1] - long * dy)
    left, right = ((neck[0] + side * dy, neck[1] - side * dx) for side in (wide, -wide))
    return left, tip, right, neck


@lru_cache(maxsize=2048, typed=True)  # A tap leaves most of a live map as it was.
def _shape(name: str, style: str, *text: str, **attributes: str | float) -> Markup:
    fill, stroke = _FILL_AND_STROKE[style]
    given: dict[str, str | float] = {"class_": style, "fill": fill, "stroke": stroke, **attributes}
    needed = {key: value for key, value in given.items() if value != "none" or key == "fill"}
    return tag(name, *text, **needed)


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in points)
