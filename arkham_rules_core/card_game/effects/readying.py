"""An effect that readies one card."""

from arkham_rules_core.card_game.state.cards import Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .guards import is_in_play
from .permission import may
from .timing import settle


@checked
def ready_card(game: Game, card: Printed) -> bool:
    """Say if it readied. What is attached to it stays as it is."""
    if not is_in_play(game, card):
        return False
    if not card.exhausted:
        game.record("readying", _("Nothing happens, as {card:the} is already ready."), card=card)
        return False
    if readies := may(game, card, "ready"):
        card.exhausted = False
        game.record("readying", _("The effect readies {card:the}."), card=card)
        settle(game)
    return readies
