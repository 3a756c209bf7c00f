"""Chances as bars, each with its percentage written beside it."""

from collections.abc import Mapping
from fractions import Fraction

from arkham_rules_core.diagrams.canvas import WIDTH, Canvas
from arkham_rules_core.diagrams.text import LINE, text_width, wrap
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Message, Value
from arkham_rules_core.live.panel import Panel

from .results import percent

_WIDEST_LABEL, _RIGHT = 130, WIDTH - 58


def bar_chart(
    panel: Panel, title: Message, chances: Mapping[Value, Fraction], chosen: Value = None
) -> Markup:
    """The `chosen` bar is the reader's own case: its text is bold, and an arrow points at it."""
    words, canvas = panel.words, Canvas()
    labels = {key: words.text(key) for key in chances}
    widest = min(_WIDEST_LABEL, max(text_width(each, bold=True) for each in labels.values()) + 1)
    left, y = widest + 20, 2.0
    for key, chance in chances.items():
        lines, shown = wrap(labels[key], widest), words.text(percent(chance))
        middle = y + 4 + len(lines) * LINE / 2
        weight = "bold" if key == chosen else "normal"
        if key == chosen:
            canvas.polygon([(1, middle - 5), (9, middle), (1, middle + 5)], "ink")
        for number, line in enumerate(lines):
            at = (left - 7, y + 15 + number * LINE)
            canvas.text(at, line, font_weight=weight, text_anchor="end")
        canvas.shape("rect", "place", x=left, y=middle - 7, width=_RIGHT - left, height=14)
        style = "accent" if chosen in (key, None) else "muted"
        length = float(chance) * (_RIGHT - left)
        canvas.shape("rect", style, x=left, y=middle - 7, width=length, height=14)
        canvas.text((WIDTH - 2, middle + 4), shown, font_weight=weight, text_anchor="end")
        canvas.describe(f"{labels[key]} → {shown}")
        y += len(lines) * LINE + 8
    drawing = canvas.finish(y + 2, words.text(title)).svg
    return tag("figure", tag("figcaption", panel.writer.text(title)), drawing)


def around(value: int, count: int, limit: range, start: int = 0) -> range:
    """`count` numbers from `start`, moved only as far as it takes to show `value`'s neighbours."""
    first = min(max(start, value + 3 - count), value, limit.stop - count)
    return range(first, first + count)
