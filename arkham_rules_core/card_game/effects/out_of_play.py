"""Setting a card aside, and removing it from the game."""

from arkham_rules_core.card_game.state.cards import Drawable
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.input_checks import BadArgument
from arkham_rules_core.language.messages import _

from .guards import check_not_over
from .permission import may
from .timing import together
from .zones import move_card


@checked
def set_aside(game: Game, card: Drawable) -> None:
    """The card waits out of play until something calls for it."""
    sentence = _("The game now goes on without {card:the}, set aside for later.")
    _take_away(game, card, "set_aside", "out-of-play", sentence)


@checked
def remove_from_game(game: Game, card: Drawable) -> None:
    """It is neither discarded nor defeated."""
    sentence = _("The players remove {card:the} from the game.")
    _take_away(game, card, "removed", "removed-from-the-game", sentence)


def _take_away(game: Game, card: Drawable, to: str, rule: str, sentence: str) -> None:
    check_not_over(game)
    if not game.zone_of(card):
        raise BadArgument(f'"{card.name}" is not in this Game. Pass it to the constructor first.')
    if card not in game.removed and may(game, card):
        with together(game):
            if move_card(game, card, to):
                game.record(rule, sentence, card=card)
