"""Refusals that many actions share."""

from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.input_checks import check_member
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


def check_not_over(game: Game) -> None:
    if game.over:
        raise IllegalMove("resolutions", _("The scenario is over."))


def check_in_play(game: Game, investigator: Investigator) -> None:
    check_member(investigator, game.investigators)
    if investigator.eliminated:
        raise IllegalMove(
            "elimination", _("{investigator} is out of the scenario."), investigator=investigator
        )
    check_not_over(game)


def is_out(game: Game, investigator: Investigator) -> bool:
    """An effect that is already under way just skips an investigator who is out."""
    check_member(investigator, game.investigators)
    if not (game.events or game.sources or game.test):
        check_in_play(game, investigator)
    return investigator.eliminated or game.over


def check_no_peril(game: Game, investigator: Investigator) -> None:
    if game.in_peril not in (None, investigator):
        raise IllegalMove(
            "peril",
            _("{investigator} is in peril, and must face it alone."),
            investigator=game.in_peril,
        )


def check_not_forbidden(investigator: Investigator, *actions: str) -> None:
    for card in investigator.in_effect:
        for action in actions:
            if action in card.forbids:
                raise IllegalMove(
                    "cannot",
                    _("{card:the} says that you cannot {action:do}."),
                    card=card,
                    action=action,
                )
