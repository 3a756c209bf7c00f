"""The card game's phases and skill test as charts, from the steps that the core runs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import SKILL_TEST
from arkham_rules_core.card_game.state.stages import Loop, Stage
from arkham_rules_core.card_game.turn.rounds import ROUND
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .canvas import WIDTH, Canvas, Diagram
from .text import LINE, wrap

CHARTS: dict[str, dict[str, Sequence[Stage | Loop]]] = {
    "round": {**ROUND},
    "skill-test": {"skill-test": SKILL_TEST},
    **{phase: {phase: stages} for phase, stages in ROUND.items()},
}
_GAP, _INDENT, _NUMBER = 16, 20, 44


def stage_chart(name: str, words: Words, address: Callable[[str], str]) -> Diagram:
    """Each step links to its rule, at the `address` of that rule."""
    chart = _Chart(words, address)
    for title, stages in CHARTS[name].items():
        chart.heading(title)
        chart.draw(stages, left=1)
    return chart.canvas.finish(chart.y - _GAP + 2, words(_("Chart of the steps, in order")))


@dataclass
class _Chart:
    words: Words
    address: Callable[[str], str]
    canvas: Canvas = field(default_factory=Canvas)
    y: float = 0
    follows_a_step: bool = False

    def heading(self, title: str) -> None:
        text = self.words.text(title)
        self.canvas.text(
            (1, self.y + 15), text[0].upper() + text[1:], font_weight="bold", font_size=15
        )
        self.y, self.follows_a_step = self.y + 26, False

    def draw(self, stages: Sequence[Stage | Loop], left: float) -> None:
        for stage in stages:
            if isinstance(stage, Loop):
                self._loop(stage, left)
            else:
                self._stage(stage, left)

    def _stage(self, stage: Stage, left: float) -> None:
        if self.follows_a_step:
            self.canvas.arrow([(WIDTH - 40, self.y - _GAP), (WIDTH - 40, self.y)], "plain")
        indent = _NUMBER + 8 if stage.number else 8
        start = left + indent if stage.number else left + indent + 6
        lines = wrap(text := self.words(stage.text), WIDTH - left - indent - 8)
        height = len(lines) * LINE + 16
        with self.canvas.link(
            self.address(stage.rule), f"{self.words(stage.number or ' ')} {text}".strip()
        ):
            style, corner, ink = ("place", 4, "ink") if stage.number else ("accent", 15, "reversed")
            width = WIDTH - left - 1
            self.canvas.shape(
                "rect", style, x=left, y=self.y, width=width, height=height, rx=corner
            )
            if stage.number:
                self.canvas.text(
                    (left + 8, self.y + 19), self.words(stage.number), "accent", font_weight="bold"
                )
            for row, line in enumerate(lines):
                self.canvas.text((start, self.y + 19 + row * LINE), line, ink)
        self.y, self.follows_a_step = self.y + height + _GAP, True

    def _loop(self, loop: Loop, left: float) -> None:
        top = self.y + 15
        self.draw(loop.stages, left + _INDENT)
        bottom, side = self.y - _GAP + 14, left + 3
        for line in wrap(self.words(loop.text), WIDTH - left - _INDENT - 56):
            self.canvas.text((left + _INDENT, self.y + 2), line, "muted", font_style="italic")
            self.y += LINE
        self.canvas.line([(WIDTH - 40, bottom - 14), (WIDTH - 40, self.y + 8 - _GAP)])
        self.y += 8
        inner = left + (2 * _INDENT if isinstance(loop.stages[0], Loop) else _INDENT)
        self.canvas.arrow(
            [(left + _INDENT - 4, bottom), (side, bottom), (side, top), (inner, top)], "move"
        )
