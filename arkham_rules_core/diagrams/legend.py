"""The key under a map."""

from collections.abc import Collection

from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .boxes import draw_icon
from .canvas import Canvas
from .text import LINE, wrap

MEANINGS = {
    "halo": _("The path taken"),
    "move": _("The move"),
    "route": _("A shortest route to its goal"),
    "left": _("Where it started"),
    "white": _("White arrow"),
    "black": _("Black arrow"),
    "both": _("Both arrows, from a location to its street"),
    "link": _("A line with no arrow"),
    "plain": _("One-way connection"),
    "blocked": _("Blocked connection"),
}


def draw_legend(canvas: Canvas, words: Words, used: Collection[str], y: float) -> float:
    """Explain the marks in `used`, from `y` down. Return the bottom."""
    for mark, meaning in MEANINGS.items():
        if mark not in used:
            continue
        sample = [(4, y + 8), (32, y + 8)]
        if mark == "halo":
            canvas.halo(sample)
        elif mark == "left":
            draw_icon(canvas, mark, (18, y + 8))
        elif mark == "link":
            canvas.line(sample)
        elif mark == "blocked":
            canvas.cross((18, y + 8))
        else:
            canvas.arrow(sample, mark)
        for line in wrap(words(meaning), canvas.width - 44):
            canvas.text((40, y + 12), line, "muted")
            y += LINE
        y += 5
    return y
