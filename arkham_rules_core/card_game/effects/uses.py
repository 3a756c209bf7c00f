"""The uses that are left on a card."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.language.messages import _


def set_uses(game: Game, card: Card, left: int) -> None:
    card.counters = left
    game.record(
        "uses",
        _("{card:the} now has {counted}.") if left else _("{card:the} has no {kind} left."),
        card=card,
        kind=card.uses_type,
        left=left,
        counted=amounts.uses(left, card.uses_type),
        joins=True,
        is_a="has-uses" if left else "has-no-uses",
    )
