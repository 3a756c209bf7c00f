"""Moving damage or horror, which neither heals it nor deals it."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .guards import is_in_play
from .permission import may
from .timing import settle


@checked
def move_harm(
    game: Game,
    start: Card | Investigator,
    end: Card | Investigator,
    *,
    damage: int = 0,
    horror: int = 0,
) -> None:
    """Move as much of it as there is on `start`."""
    if (damage and not end.health) or (horror and not end.sanity):
        sentence = _("Damage can move only to a card with health, and horror to one with sanity.")
        raise IllegalMove("moving-damage", sentence)
    damage, horror = min(damage, start.damage), min(horror, start.horror)
    both_in_play = is_in_play(game, start) and is_in_play(game, end)
    if both_in_play and start is not end and damage + horror and may(game, end):
        start.damage -= damage
        start.horror -= horror
        end.damage += damage
        end.horror += horror
        sentence, counted = _("That moves {counted} to {card:the}."), amounts.harm(damage, horror)
        game.record("moving-damage", sentence, counted=counted, card=end)
        settle(game)
