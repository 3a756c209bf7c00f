"""The markers that stand for pieces and tokens, on the maps of both games."""

from math import cos, pi, sin
from typing import NamedTuple

from arkham_rules_core.language.messages import Value

from .canvas import Canvas, Point

SIZE = 16
TRACES = ("investigator-left", "monster-left")


class Entry(NamedTuple):
    """Something that a place holds."""

    icon: str
    """One that `draw_marker` knows, or "" for words alone."""
    text: Value
    label: str = ""
    """The letter or number on its marker."""
    hue: int = 0


def draw_marker(canvas: Canvas, entry: Entry, at: Point) -> None:
    """Investigators are round and monsters square. What has left is hollow."""
    x, y = at
    if entry.icon in ("investigator", "monster", *TRACES):
        _draw_piece(canvas, entry, at)
    elif entry.icon == "gate":
        canvas.shape("circle", "gate", cx=x, cy=y, r=7.5)
        spiral = f"M{x:g} {y:g}a1.2 1.2 0 0 1 2.4 0a2.6 2.6 0 0 1-5.2 0a3.9 3.9 0 0 1 7.6-1"
        canvas.shape("path", "white-line", d=spiral, stroke_width=1.3)
    elif entry.icon == "seal":
        canvas.shape("circle", "blue", cx=x, cy=y, r=7.5)
        angles = [4 * pi * corner / 5 for corner in range(5)]
        canvas.polygon([(x + 6 * sin(each), y - 6 * cos(each)) for each in angles], "white")
    elif entry.icon == "closed":
        canvas.cross(at)
    elif entry.icon == "unstable":
        canvas.polygon([(x - 5, y), (x, y - 6), (x + 5, y), (x, y + 6)], "red")
    elif entry.icon == "clues":
        angles = [pi * corner / 3 for corner in range(6)]
        canvas.polygon([(x + 8.5 * sin(each), y - 8.5 * cos(each)) for each in angles], "yellow")
        _write(canvas, entry.label, at, "black")
    elif entry.icon == "number":
        _write(canvas, entry.label, at, "accent")


def _draw_piece(canvas: Canvas, entry: Entry, at: Point) -> None:
    x, y = at
    has_left = entry.icon in TRACES
    style = "hollow" if has_left else "solid"
    dashes = {"stroke_dasharray": "2.5 1.5"} if has_left else {}
    with canvas.hue(entry.hue):
        if entry.icon.startswith("investigator"):
            canvas.shape("circle", style, cx=x, cy=y, r=8, **dashes)
        else:
            canvas.shape("rect", style, x=x - 7.5, y=y - 7.5, width=15, height=15, rx=2, **dashes)
        _write(canvas, entry.label, at, "solid" if has_left else "reversed")


def _write(canvas: Canvas, label: str, at: Point, style: str) -> None:
    if label:
        canvas.text((at[0], at[1] + 4), label, style, text_anchor="middle", font_weight="bold")
