"""Vengeance points. A card that has any reaches the victory display like one with Victory."""

from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import Plural


@checked
def count_vengeance(game: Game) -> int:
    """For a card or a resolution that asks for the total."""
    total = sum(card.vengeance for card in game.victory_display)
    sentence = Plural(
        "The victory display holds {count} vengeance point.",
        "The victory display holds {count} vengeance points.",
    )
    game.record("vengeance", sentence, count=total)
    return total
