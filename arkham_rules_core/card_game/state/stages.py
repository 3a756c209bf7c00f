"""Sequences of numbered steps. The core runs them, and the charts draw them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from arkham_rules_core.language.messages import say

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True)
class Stage:
    """A player window has no `number`."""

    number: str
    text: str
    rule: str
    run: Callable[[Game], object]
    quiet: bool = False
    """It records only what it does, and not that it has come."""
    kind: str = "stage"
    """The kind of the step that says that it has come."""


@dataclass(frozen=True)
class Loop:
    text: str
    """When it goes round again."""
    stages: Sequence[Stage | Loop]
    again: Callable[[Game], bool]


def run_stages(
    game: Game,
    stages: Sequence[Stage | Loop],
    *,
    goes_on: Callable[[], bool] = lambda: True,
    narrate: bool = True,
) -> None:
    for stage in stages:
        if game.over or not goes_on():
            return
        if isinstance(stage, Loop):
            run_stages(game, stage.stages)
            while not game.over and stage.again(game):
                run_stages(game, stage.stages)
            continue
        if narrate and stage.number and not stage.quiet:
            number, text = say(stage.number), say(stage.text)
            game.record(
                stage.rule,
                "{text}",
                number=number,
                text=text,
                is_a=stage.kind,
                quiet=stage.kind != "phase",
            )
        stage.run(game)
