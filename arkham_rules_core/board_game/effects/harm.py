"""Losing Stamina, and falling unconscious."""

from itertools import combinations

from ...messages import _
from ...names import check_counts, check_member
from ...steps import IllegalMove
from ..state.board import HOSPITAL
from ..state.game import Game
from ..state.investigators import Investigator
from .doom import check_asleep
from .travel import lose_in_time_and_space, place


def lose_stamina(game: Game, investigator: Investigator, amount: int) -> None:
    """At 0 Stamina the investigator falls unconscious."""
    check_asleep(game)
    check_counts(amount=amount)
    check_member(investigator, game.investigators)
    investigator.stamina = max(0, investigator.stamina - amount)
    game.record(
        "losing-stamina",
        _("{investigator} loses {amount} Stamina, and has {left} left."),
        investigator=investigator,
        amount=amount,
        left=investigator.stamina,
    )
    if investigator.stamina == 0:
        _fall_unconscious(game, investigator)


def _fall_unconscious(game: Game, investigator: Investigator) -> None:
    _lose_half(game, investigator)
    investigator.stamina = 1
    if investigator.in_arkham:
        game.record(
            "unconscious",
            _("{investigator} wakes up at {end}, with 1 Stamina."),
            investigator=investigator,
            path=place(investigator, HOSPITAL),
        )
    else:
        lose_in_time_and_space(game, investigator)


def _lose_half(game: Game, investigator: Investigator) -> None:
    half = len(investigator.items) // 2
    items = (
        ()
        if not half
        else game.choose(
            "discard",
            list(combinations(investigator.items, half)),
            _("Which items are discarded?"),
            who=investigator.name,
            why_not=lambda _items: IllegalMove(
                "losing-half", _("Discard half of the items, rounded down, and no other card.")
            ),
        )
    )
    for item in items:
        investigator.cards.remove(item)
    clues = investigator.clues // 2
    investigator.clues -= clues
    game.record(
        "losing-half",
        _("{investigator} falls unconscious. Items lost: {items}. Clues lost: {clues}."),
        investigator=investigator,
        items=items or 0,
        clues=clues,
    )
    if investigator.retainer:
        investigator.retainer = False
        game.record(
            "losing-half", _("{investigator} loses the Retainer."), investigator=investigator
        )
