"""Real cards, from the user's own copy of ArkhamDB's data. None of that data comes with us."""

from arkham_rules_core.engine.input_checks import MissingValue

from .collection import Cards, UnappliedText, read_cards
from .lookup import AmbiguousName
from .records import UnreadableCards

__all__ = [
    "AmbiguousName",
    "Cards",
    "MissingValue",
    "UnappliedText",
    "UnreadableCards",
    "read_cards",
]
