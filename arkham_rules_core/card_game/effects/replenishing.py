"""Topping up an asset's uses or a location's clues."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .guards import is_in_play
from .permission import may


@checked
def replenish(game: Game, card: Card | Location, count: int) -> None:
    """Add up to `count`, but never beyond the card's Uses value or clue value."""
    if not (is_in_play(game, card) and may(game, card)):
        return
    if isinstance(card, Location):
        full = game.printed_value(card.clue_value, card.per_investigator) if card.revealed else 0
        added = max(0, min(count, full - card.clues))
        card.clues += added
        counted = amounts.clues(added)
    else:
        added = max(0, min(count, card.uses - (card.counters or 0)))
        card.counters = (card.counters or 0) + added
        counted = amounts.uses(added, card.uses_type)
    if added:
        sentence = _("Replenishing adds {counted} to {card:the}.")
    else:
        sentence = _("There is nothing to replenish on {card:the}.")
    game.record("replenish", sentence, card=card, counted=counted)
