"""Drawing a card, and discovering clues."""

from ...messages import Plural, _, say
from ..state.game import Game
from ..state.investigators import Investigator
from ..state.readings import NO_CARD_TO_DRAW
from .harm import check_in_play, deal, defeat


def draw_card(game: Game, investigator: Investigator) -> None:
    """Draw one card, reshuffling an empty deck first. This is not the draw action."""
    check_in_play(game, investigator)
    if investigator.deck:
        _take_top_card(game, investigator)
    elif investigator.discard:
        investigator.deck, investigator.discard = investigator.discard, []
        game.record(
            "drawing-cards",
            _("The deck is empty, so the discard pile is shuffled into a new one: {cards}."),
            cards=investigator.deck,
        )
        _take_top_card(game, investigator)
        deal(game, investigator, horror=1)
    else:
        game.record("drawing-cards", _("The deck and the discard pile are both empty."))
        if game.table.reading(NO_CARD_TO_DRAW) == "horror":
            deal(game, investigator, horror=1)
        elif game.table.reading(NO_CARD_TO_DRAW) == "defeat":
            defeat(game, investigator)


def _take_top_card(game: Game, investigator: Investigator) -> None:
    prompt = say(_("Which card is drawn?"))
    card = game.table.draw("deck", investigator.deck, prompt, who=investigator.name)
    investigator.deck.remove(card)
    investigator.hand.append(card)
    game.record(
        "drawing-cards", _("{investigator} draws {card}."), investigator=investigator, card=card
    )


def discover_clues(game: Game, investigator: Investigator, at: str, count: int) -> None:
    location = game.map[at]
    if not (found := min(count, location.clues)):
        game.record("investigate-action", _("{at} has no clue to discover."), at=at)
        return
    location.clues -= found
    investigator.clues += found
    game.record(
        "investigate-action",
        Plural("{investigator} discovers {count} clue.", "{investigator} discovers {count} clues."),
        investigator=investigator,
        count=found,
    )
