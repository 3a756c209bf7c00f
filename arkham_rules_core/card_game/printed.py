"""The little that we take from the real game, by its numbers and in our own words."""

from arkham_rules_core.language.messages import _

from .procedures.decks.player_deck import draw_cards
from .state.cards import Card

__all__ = ["MIDNIGHT_MASKS", "perception"]

MIDNIGHT_MASKS = (
    ("your-house", "rivertown", "graveyard"),
    ("rivertown", "easttown", "downtown", "northside", "miskatonic-university"),
    ("rivertown", "southside", "st-marys-hospital", "miskatonic-university", "rivertown"),
    ("southside", "miskatonic-university"),
)
"""The connections of the first core set's second scenario. A page that shows them is a spoiler."""


def perception() -> Card:
    """The printing in the core set of the game's ruleset."""
    return Card(
        "perception",
        "skill",
        icons=["intellect", "intellect"],
        text=_("Maximum 1 per test. A success draws 1 card."),
        on_success=draw_cards,
        max_per_test=1,
        rewards_tester_in_2026=True,
    )
