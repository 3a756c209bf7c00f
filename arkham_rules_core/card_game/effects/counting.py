"""What a card counts when it says "different"."""

from collections.abc import Sequence

from arkham_rules_core.card_game.state.cards import Card, Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.language.messages import Plural

_TITLES = Plural(
    "Copies of one title count once, which makes {count} different card.",
    "Copies of one title count once, which makes {count} different cards.",
)
_CLASSES = Plural(
    "Neutral cards do not count, which makes {count} class.",
    "Neutral cards do not count, which makes {count} classes.",
)


def count_different(game: Game, cards: Sequence[Printed]) -> int:
    """Every location on a map has a name of its own, so each of those counts."""
    count = len({card.name for card in cards})
    game.record("different", _TITLES, count=count)
    return count


def count_classes(game: Game, cards: Sequence[Card]) -> int:
    classes = {each for card in cards if not card.weakness for each in card.classes}
    count = len(classes - {"neutral"})
    game.record("different", _CLASSES, count=count)
    return count
