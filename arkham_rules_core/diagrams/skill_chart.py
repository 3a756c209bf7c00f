"""A skill test as bars on a number line: each modifier, the total and the difficulty."""

from math import ceil
from typing import NamedTuple

from arkham_rules_core.card_game.state.current_test import SkillTest
from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.language.words import Words

from .canvas import WIDTH, Canvas, Diagram
from .text import LINE, wrap

_LEFT, _RIGHT = 142, WIDTH - 14


class _Bar(NamedTuple):
    label: Message
    start: int
    end: int
    style: str = ""
    """A bar with no style is a modifier, drawn as an arrow."""


def skill_chart(test: SkillTest, words: Words) -> Diagram:
    bars = _bars(test)
    low = min(0, *(bar.end for bar in bars))
    high = max(low + 4, *(bar.end for bar in bars))

    def x(value: int) -> float:
        return _LEFT + (value - low) * (_RIGHT - _LEFT) / (high - low)

    canvas = Canvas()
    labels = [wrap(words.text(bar.label), _LEFT - 14, bold=True) for bar in bars]
    axis = sum(len(lines) * LINE + 12 for lines in labels) + 4
    for value in range(low, high + 1):
        if value % ceil((high - low) / 8) == 0:
            canvas.line([(x(value), 2), (x(value), axis)], width=1.5 if value == 0 else 0.3)
            canvas.text((x(value), axis + LINE), words.text(value), "muted", text_anchor="middle")
    canvas.line([(x(test.difficulty), 2), (x(test.difficulty), axis)], "casing", 1.5, "4 3")
    y = 4
    for bar, lines in zip(bars, labels, strict=True):
        canvas.describe(words.text(bar.label))
        weight = "bold" if bar.style in ("accent", "ink") else "normal"
        for number, line in enumerate(lines):
            canvas.text((1, y + 16 + number * LINE), line, font_weight=weight)
        middle = y + 5 + len(lines) * LINE / 2
        if bar.style:
            width = max(4, x(bar.end) - x(0))
            canvas.shape("rect", bar.style, x=x(0), y=middle - 7, width=width, height=14)
        else:
            canvas.arrow([(x(bar.start), middle), (x(bar.end), middle)], "move")
        y += len(lines) * LINE + 12
    return canvas.finish(
        axis + LINE + 5, words(_("Chart of the skill test that the steps describe"))
    )


def _bars(test: SkillTest) -> list[_Bar]:
    bars = [_Bar(say(_("Base skill: {value}"), value=test.base), 0, test.base, "street")]
    for label, change in (
        (_("Icons: {value:+}"), test.icons),
        (_("Tokens: {value:+}"), test.token_modifier),
        (_("Cards: {value:+}"), test.skill_modifiers.added),
        (_("Doubling or halving: {value:+}"), test.skill_sum() - test.skill_sum(scaled=False)),
    ):
        if change:
            bars.append(_Bar(say(label, value=change), bars[-1].end, bars[-1].end + change))
    if test.automatic_failure:
        total = _("Automatic failure: counts as {value}")
    else:
        total = _("Total: {value}") if test.total == bars[-1].end else _("Counts as: {value}")
    return [
        *bars,
        _Bar(say(total, value=test.total), 0, test.total, "accent"),
        _Bar(say(_("Difficulty: {value}"), value=test.difficulty), 0, test.difficulty, "ink"),
    ]
