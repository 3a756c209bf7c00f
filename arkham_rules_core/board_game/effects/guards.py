"""Refusals that many actions share."""

from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.input_checks import check_member
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


def check_not_over(game: Game) -> None:
    if game.outcome:
        raise IllegalMove("end-of-the-game", _("The game is over."))


def check_asleep(game: Game) -> None:
    check_not_over(game)
    if game.awake:
        raise IllegalMove(
            "awakening", _("The Ancient One is awake: only the final battle is left.")
        )


def check_in_play(game: Game, investigator: Investigator) -> None:
    check_member(investigator, game.investigators)
    check_not_over(game)
    if investigator.devoured:
        raise IllegalMove(
            "devoured", _("{investigator:the} has been devoured."), investigator=investigator
        )


def check_phase(game: Game, investigator: Investigator, phase: str) -> None:
    check_in_play(game, investigator)
    check_asleep(game)
    if game.phase not in (None, phase):
        raise IllegalMove("five-phases", _("That can be done only in {phase:the}."), phase=phase)


def check_first_time(done: bool, investigator: Investigator) -> None:
    if done:
        raise IllegalMove(
            "turn-order",
            _("{investigator:the} has already played this phase."),
            investigator=investigator,
        )
