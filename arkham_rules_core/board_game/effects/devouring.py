"""Being devoured."""

from arkham_rules_core.board_game.state.board import OUT_OF_PLAY
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .conditions import FLAGS
from .doom import add_doom
from .endings import check_survivors
from .guards import check_in_play
from .possessions import discard


@checked
def devour(game: Game, investigator: Investigator, *, adds_doom: bool = False) -> None:
    """`adds_doom` is for a card whose devouring also adds a doom token."""
    check_in_play(game, investigator)
    investigator.at = OUT_OF_PLAY
    if investigator.bank_loan:
        game.defaulted_loans += 1  # It is never repaid.
    investigator.money = investigator.clues = investigator.movement_points = 0
    for flag in (*FLAGS.values(), "deputy", "delayed", "explored", "loses_next_turn"):
        setattr(investigator, flag, False)
    game.record(
        "devoured",
        _("{investigator:the} is devoured, and loses everything but trophies."),
        investigator=investigator,
    )
    discard(game, investigator, investigator.cards)
    if investigator.sheet:
        game.sheets.append(investigator.sheet)
    if game.awake:
        game.record(
            "devoured-in-battle",
            _("Devoured investigators are not replaced during the final battle."),
            joins=True,
        )
        check_survivors(game)
        return
    if adds_doom:
        add_doom(game)
    if game.awake:
        game.record(
            "new-investigator",
            _(
                "The Ancient One awoke because this investigator was devoured, so "
                "nobody replaces them."
            ),
            joins=True,
        )
    else:
        game.to_replace.append(investigator)
