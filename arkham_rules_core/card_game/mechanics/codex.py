"""The codex: numbered entries of the campaign guide, which cards send you to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from arkham_rules_core.card_game.effects.guards import (
    is_out,
)
from arkham_rules_core.card_game.effects.timing import run_effect
from arkham_rules_core.card_game.state.abilities import (
    Condition,
    Effect,
    LimitUse,
    always,
)
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _, say


@checked
@dataclass(frozen=True)
class Section:
    text: str
    effect: Effect
    requires: Condition = always


@checked
def read_codex(
    game: Game, codex: Mapping[int, Sequence[Section]], number: int, you: Investigator | None = None
) -> None:
    """`you` triggered the entry. If nobody clearly did, the lead investigator resolves it."""
    you, use = you or game.named(game.lead), LimitUse("game", "codex", ability=number)
    if is_out(game, you):
        return
    if number not in codex:
        game.record(
            "codex", _("The codex has no entry {number}, so nothing happens."), number=number
        )
    elif use in game.limits_used:
        game.record("codex", _("Entry {number} of the codex has been read already."), number=number)
    else:
        game.limits_used.append(use)
        for section in codex[number]:
            if section.requires(game, you):
                sentence = _("{investigator} reads from entry {number} of the codex: “{text}”")
                game.record(
                    "codex", sentence, investigator=you, number=number, text=say(section.text)
                )
                run_effect(game, game.frame.source or game.map[you.at], section.effect, you)
