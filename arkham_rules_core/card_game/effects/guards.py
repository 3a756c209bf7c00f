"""Refusals that many actions share."""

from arkham_rules_core.card_game.state.cards import Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.input_checks import check_member
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


def check_not_over(game: Game) -> None:
    if game.over:
        raise IllegalMove("resolutions", _("The scenario is over."))


def check_between_scenarios(game: Game) -> None:
    if game.round and not game.over:
        raise IllegalMove("between-scenarios", _("The scenario is not over yet."))


def check_gathered(game: Game) -> None:
    """Every player card is back in its deck."""
    check_between_scenarios(game)
    for zone in game.zones():
        if zone.name != "deck" and any(card.owner for card in zone.cards):
            raise IllegalMove("between-scenarios", _("Gather the decks first."))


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
    if not _is_under_way(game):
        check_in_play(game, investigator)
    return investigator.eliminated or game.over


def is_in_play(game: Game, card: Printed) -> bool:
    """The same for a card that has left play."""
    if not (found := card in game.in_play) and not _is_under_way(game):
        raise IllegalMove("leaving-play", _("{card:the} is not in play."), card=card)
    return found


def _is_under_way(game: Game) -> bool:
    return bool(game.frame.events or game.frame.source or game.test)
