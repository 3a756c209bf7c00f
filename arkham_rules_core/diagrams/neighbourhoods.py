"""A neighbourhood's ground, and what a page needs in order to enlarge it."""

from collections.abc import Mapping, Sequence
from math import dist

from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .board_layout import Neighbourhood
from .boxes import english_beside, with_english
from .canvas import Canvas, Point
from .tiles import TYPE_SIZE, Tile

_ROUNDING, _MARGIN = 9, 6


def draw_ground(canvas: Canvas, area: Neighbourhood, top: float, bottom: float) -> None:
    """As much of it as lies between `top` and `bottom`."""
    corners = list(dict.fromkeys((x, max(top, min(bottom, y))) for x, y in area.outline))
    with canvas.group(color=area.colour):
        canvas.shape("path", "district", d=_rounded(corners), fill_opacity=0.3)


def draw_neighbourhood(
    canvas: Canvas, words: Words, area: Neighbourhood, tiles: Mapping[str, Tile]
) -> None:
    """Its places. The lens and the English names are hidden until a page's style shows them."""
    left, top, right, bottom = area.bounds
    width, height = right - left + 2 * _MARGIN, bottom - top + 2 * _MARGIN
    view = f"{left - _MARGIN:g} {top - _MARGIN:g} {width:g} {height:g}"
    with canvas.group(data_zoom=view, data_name=with_english(words, area.street)):
        canvas.shape("path", "pane", d=_rounded(area.outline), pointer_events="all")
        for name in area.spots:
            tiles[name].draw(canvas)
        small = TYPE_SIZE * width / canvas.width
        with canvas.group(class_="english", display="none", font_size=small):
            for name in area.spots:
                if name != area.street and (english := english_beside(words, name)):
                    canvas.text((tiles[name].x, tiles[name].bottom + small), english)
        _draw_lens(canvas, words, area)


def _draw_lens(canvas: Canvas, words: Words, area: Neighbourhood) -> None:
    x, y = area.lens
    name = words(_("Enlarge {neighbourhood:the}"), neighbourhood=area.street)
    with canvas.group(class_="lens", display="none", role="button", tabindex=0, aria_label=name):
        canvas.shape("circle", "pane", cx=x, cy=y, r=12, pointer_events="all")
        glass = f"M{x + 2:g} {y + 2:g}a4.2 4.2 0 1 0-.1.1l4 4m-9-7h4m-2-2v4"
        canvas.shape("path", "line", d=glass, stroke_width=1.2)


def _rounded(corners: Sequence[Point]) -> str:
    curves = []
    for number, corner in enumerate(corners):
        before = _towards(corner, corners[number - 1])
        after = _towards(corner, corners[(number + 1) % len(corners)])
        curves.append(f"{before}Q{corner[0]:g} {corner[1]:g} {after}")
    return f"M{'L'.join(curves)}Z"


def _towards(start: Point, end: Point) -> str:
    share = min(0.5, _ROUNDING / dist(start, end))
    return " ".join(f"{a + (b - a) * share:.0f}" for a, b in zip(start, end, strict=True))
