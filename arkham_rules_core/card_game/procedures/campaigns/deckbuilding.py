"""Building a deck, and changing it between scenarios."""

from collections import Counter

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Card, Drawable
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

MOST_COPIES = 2
MOST_STANDALONE_EXPERIENCE = 49


@checked
def check_deck(game: Game, investigator: Investigator) -> int:
    """Refuse an illegal deck. Return how many extra basic weaknesses it takes."""
    cards = _counted(investigator.deck)
    _check_cards(investigator, cards)
    if len(cards) != investigator.deck_size:
        raise IllegalMove(
            "deck-size",
            _("The deck must count exactly {counted}, and it counts {total}."),
            size=investigator.deck_size,
            total=len(cards),
            counted=amounts.cards(investigator.deck_size),
        )
    experience = sum(map(_worth, cards))
    if not game.campaign and experience > MOST_STANDALONE_EXPERIENCE:
        raise IllegalMove("standalone-decks", _("A standalone deck holds at most 49 experience."))
    game.record(
        "deck-size",
        _("The deck has {counted}, not counting {others:the}.")
        if len(cards) < len(investigator.deck)
        else _("The deck has {counted}."),
        total=len(cards),
        others=[card for card in investigator.deck if card not in cards],
        counted=amounts.cards(len(cards)),
    )
    game.record("deckbuilding-options", _("Every card is allowed, in at most 2 copies."))
    if game.campaign:
        return 0
    game.record(
        "standalone-decks",
        _("The deck holds {counted}, so it takes {weaknesses}.")
        if experience >= 10
        else _("The deck holds less than 10 experience, so it takes no extra basic weakness."),
        experience=experience,
        extra=experience // 10,
        counted=amounts.experience(experience),
        weaknesses=amounts.extra_weaknesses(experience // 10),
    )
    return experience // 10


def _counted(deck: list[Drawable]) -> list[Card]:
    return [
        card for card in deck if isinstance(card, Card) and not (card.weakness or card.signature)
    ]


def _worth(card: Card) -> int:
    return card.level * (2 if card.exceptional else 1)


def _check_cards(investigator: Investigator, cards: list[Card]) -> None:
    copies = Counter(card.name for card in cards)
    for card in cards:
        if card.kind == "treachery" or card.level > investigator.options.get(card.card_class, -1):
            raise IllegalMove(
                "deckbuilding-options",
                _("{investigator} may not take {card:the}, a level {level} {card_class} card."),
                investigator=investigator,
                card=card,
                card_class=card.card_class,
                level=card.level,
            )
        if copies[card.name] > (1 if card.exceptional else MOST_COPIES):
            raise IllegalMove(
                "deckbuilding-options", _("The deck has too many copies of {card:the}."), card=card
            )


@checked
def buy_card(game: Game, investigator: Investigator, card: Card, *, replacing: Card) -> None:
    """One copy. Replacing a lower level of the same title is an upgrade."""
    if card in game.pieces():
        raise ValueError(f'"{card.name}" is already in this Game. Make a new Card to buy.')
    if game.round and not game.over:
        raise IllegalMove("between-scenarios", _("The scenario is not over yet."))
    if not _counted([card]):
        raise IllegalMove("buying-cards", _("{card:the} cannot be bought."), card=card)
    if replacing not in _counted(investigator.deck):
        raise IllegalMove(
            "buying-cards", _("{card:the} cannot be taken out of the deck."), card=replacing
        )
    _check_cards(
        investigator, [card, *(c for c in _counted(investigator.deck) if c is not replacing)]
    )
    upgrade = replacing.name == card.name and _worth(replacing) < _worth(card)
    already_paid = _worth(replacing) if upgrade else 0
    if (cost := max(1, _worth(card) - already_paid)) > investigator.experience:
        raise IllegalMove(
            "buying-cards",
            _("{card:the} costs {counted}, and {investigator} has {left}."),
            card=card,
            cost=cost,
            investigator=investigator,
            left=investigator.experience,
            counted=amounts.experience(cost),
        )
    investigator.experience -= cost
    investigator.deck[investigator.deck.index(replacing)] = card
    card.owner = investigator.name
    game.record(
        "buying-cards",
        _("For {counted}, {card:the} at level {level} replaces {old:the} at level {old_level}."),
        card=card,
        level=card.level,
        old=replacing,
        old_level=replacing.level,
        cost=cost,
        counted=amounts.experience(cost),
    )
