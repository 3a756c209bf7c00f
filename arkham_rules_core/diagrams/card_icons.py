"""The card game's icons, as plain shapes of our own. Each has its own outline, in one colour."""

from math import cos, pi, sin
from typing import NamedTuple

from .canvas import Canvas, Point

_SIDE = 24


class Icon(NamedTuple):
    """SVG paths in a square of `_SIDE` centred on the origin."""

    solid: str = ""
    """Filled. A shape inside another is a hole."""
    strokes: str = ""
    stroke_width: float = 2.2


def _disc(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0Z"


def _ring(count: int, radius: float, x: float = 0, y: float = 0) -> list[str]:
    """Evenly spaced points, clockwise from the top."""
    angles = (2 * pi * each / count for each in range(count))
    return [f"{x + radius * sin(a):.1f} {y - radius * cos(a):.1f}" for a in angles]


def _star(points: int, outer: float, inner: float) -> str:
    tips, notches = _ring(points, outer), _ring(2 * points, inner)[1::2]
    return "M" + "L".join(f"{a}L{b}" for a, b in zip(tips, notches, strict=True)) + "Z"


def _pentagram(radius: float, x: float = 0, y: float = 0) -> str:
    return "M" + "L".join((_ring(5, radius, x, y) * 2)[::2]) + "Z"


def _pentacle(radius: float, x: float = 0, y: float = 0) -> str:
    return _disc(x, y, radius) + _pentagram(radius, x, y)


def _snowflake() -> str:
    tips, forks, twigs = _ring(6, 11.5), _ring(6, 6), _ring(24, 10.5)
    return "".join(
        f"M0 0L{tips[arm]}M{twigs[4 * arm - 1]}L{forks[arm]}L{twigs[4 * arm + 1]}"
        for arm in range(6)
    )


def _hat(brim: float) -> str:
    return f"M-12 {brim}q12 6 24 0l-5-2l-2-8l-5 2l-5-2l-2 8Z"


ICONS = {
    "willpower": Icon("M-6 12V5C-13-3-8-12 0-12C6-12 8-8 8-4L11 1L8 2V7H3V12Z"),
    "intellect": Icon("M-11-5L3-10L11 1L-3 6Z", "M-11-5V0L-3 10L11 5"),
    "combat": Icon(
        "M-9-9h3.6v7H-9ZM-4.4-11h3.6v9h-3.6ZM.2-11h3.6v9H.2ZM4.8-9h3.6v7H4.8Z"
        "M-9-1H-2V4H5V3H-1V-1H11V3L5 8V12H-5V8L-9 4Z"
    ),
    "agility": Icon("M-12 11V8L-4 4L-2-4H2V2H7L8 11ZM3 1V-6L12-12L10-7H7L11-5L9-2H6L9 0Z"),
    "wild": Icon(_disc(0, 9.5, 2.2), "M-6-5C-6-13 6-13 6-5C6-1 0-1 0 4"),
    "action": Icon("M-12-6L-1-3V-8L12 0L-1 8V3L-12 6L-8 0Z"),
    "free-triggered-ability": Icon("M-12 6L-4-7L0-1L3-5L12 3L4 0L0 6L-4 0Z"),
    "reaction": Icon("M-5 0L3 2L-2 9Z", "M-11-5C-6-11 11-5 11 3C11 8 4 7 0 5"),
    "per-investigator": Icon(_hat(-1) + "M-6 3H6L4 9L0 12L-4 9Z"),
    "unique": Icon(_star(8, 12, 5.5)),
    "damage": Icon("M0 12C-20-1-9-17 0-8C9-17 20-1 0 12Z"),
    "horror": Icon(
        "M-8 5A4.5 4.5 0 0 1-10-4A5 5 0 0 1-3-8A5 5 0 0 1 5-8A5 5 0 0 1 10-3"
        "A5 5 0 0 1 7 7L7 11H4L2 8A7 5 0 0 1-8 5Z"
    ),
    "hand": Icon("M-6 0H7V7L4 12H-4Z", "M-5 1V-8M-1.3 1V-11M2.4 1V-10M6 1V-7M-5 8L-10 1"),
    "two-hands": Icon(
        "M-10 1H-3V9H-10ZM3 1H10V9H3Z",
        "M-11 2V-5M-8.3 2V-8M-5.6 2V-8M-3 2V-6M-3 7L-1 3M11 2V-5M8.3 2V-8M5.6 2V-8M3 2V-6M3 7L1 3",
    ),
    "arcane": Icon(strokes=_pentacle(11), stroke_width=1.5),
    "two-arcane": Icon(strokes=_pentacle(7, -5, 5) + _pentacle(7, 5, -5), stroke_width=1.1),
    "ally": Icon("M-8 11V4L-4 1L-6-2V-5H-10L-6-7L-5-12H2L3-7L7-5H3V-1Q10 1 11 11Z"),
    "body": Icon("M-3-10L0-7L3-10L9-8L12 5H8L6-2V11H-6V-2L-8 5H-12L-9-8Z"),
    "accessory": Icon(_disc(0, 7, 5) + _disc(0, 7, 2), "M-8-11Q-7-2 0 2Q7-2 8-11"),
    "head": Icon(_hat(4)),
    "tarot": Icon(_star(4, 6, 2), "M-7-11H7V11H-7Z"),
    "guardian": Icon("M-10-11H10V1Q9 8 0 12Q-9 8-10 1Z" + _star(5, 7.5, 3)),
    "seeker": Icon(strokes=_disc(0, -3, 8) + "M-8-3H8M0-11Q-7-3 0 5Q7-3 0-11M0 5V11M-6 11H6"),
    "rogue": Icon(strokes="M0-11L10 0L0 11L-10 0ZM2-5L-2-2L2 2L-2 5"),
    "mystic": Icon("M0-11L12 10H-12ZM-7 4Q0-4 7 4Q0 11-7 4Z" + _disc(0, 3.8, 2.2)),
    "survivor": Icon("M0-10L2-4L12-7L9 1L2 3L5 10H-5L-2 3L-9 1L-12-7L-2-4Z"),
    "skull": Icon(
        "M-5 11V6C-14 2-11-11 0-11C11-11 14 2 5 6V11H3V8H1V11H-1V8H-3V11ZM0 2L1.5 5H-1.5Z"
        + _disc(-4, -1, 2.8)
        + _disc(4, -1, 2.8)
    ),
    "cultist": Icon("M0-12Q8-6 11 9L0 12L-11 9Q-8-6 0-12ZM0-3L5 3L0 9L-5 3Z"),
    "tablet": Icon("M-9 11V-6L-4-11H3L0-4L3 0L-2 5L-1 11ZM5-10L9-6V11H1L0 5.5L5.5 0L2.2-4Z"),
    "elder-thing": Icon(
        "M-4-4H4L6 4L0 12L-6 4Z" + _disc(-6, -9, 1.8) + _disc(0, -10, 1.8) + _disc(6, -9, 1.8),
        "M-6-9L-2-3M0-10V-3M6-9L2-3M-4 1L-11-3M4 1L11-3M-4 5L-9 9M4 5L9 9",
    ),
    "auto-fail": Icon(
        "M-3 12C-6 3-2-3 1-6C3-9-1-10-2-8C-3-14 7-13 5-5C3 0 0 4 3 12Z",
        "M-3 10C-4 2-12 4-11-2C-10-5-6-4-7-1M3 10C4 2 12 5 11-1C10-4 7-3 7.5-1",
    ),
    "elder-sign": Icon(_disc(0, 1, 1.7), _pentagram(12, y=1), stroke_width=1.5),
    "bless": Icon(
        strokes=_disc(0, 0, 4.5) + "M0-5V-12M0 5V12M-5 0H-12M5 0H12M-3-9H3M-3 9H3M-9-3V3M9-3V3"
    ),
    "curse": Icon("M0-2Q6-6 1-12Q10-6 3 1Q4 8 12 7Q3 12-1 3Q-7 1-10 9Q-11-2 0-2Z"),
    "frost": Icon(strokes=_snowflake(), stroke_width=1.5),
}


def draw_icon(canvas: Canvas, at: Point, name: str, size: float = 18, style: str = "ink") -> None:
    icon, scale = ICONS[name], size / _SIDE
    place = f"translate({at[0]:g} {at[1]:g}) scale({scale:.3g})"
    if icon.solid:
        canvas.shape("path", style, d=icon.solid, transform=place, fill_rule="evenodd")
    if icon.strokes:
        canvas.shape(
            "path",
            "casing",
            d=icon.strokes,
            transform=place,
            stroke_width=icon.stroke_width,
            stroke_linecap="round",
        )
