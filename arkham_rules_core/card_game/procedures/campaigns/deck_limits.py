"""Which cards a deck may hold, and what each is worth."""

from collections import Counter
from collections.abc import Iterable

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Card, Drawable
from arkham_rules_core.card_game.state.deck_terms import Taboo
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

MOST_BOXES = 10


def chosen(deck: Iterable[Drawable]) -> list[Card]:
    """The cards that the player picked, and that the deckbuilding options govern."""
    cards = [card for card in deck if isinstance(card, Card)]
    return [card for card in cards if not (card.weakness or card.signature or card.story)]


def counted(deck: Iterable[Drawable]) -> list[Card]:
    return [card for card in chosen(deck) if not card.permanent]


def size_needed(investigator: Investigator, deck: Iterable[Drawable]) -> int:
    extra = sum(card.extra_deck_size for card in deck if isinstance(card, Card))
    return investigator.deck_size + extra


def cards_short(investigator: Investigator) -> int:
    return size_needed(investigator, investigator.deck) - len(counted(investigator.deck))


def taboo_on(investigator: Investigator, card: Card) -> Taboo:
    level = 0 if card.customizable else card.level
    lines = (each for each in investigator.taboos if (each.title, each.level) == (card.name, level))
    return next(lines, Taboo(card.name))


def printed_worth(card: Card) -> int:
    return card.level * (2 if card.exceptional else 1)


def worth(investigator: Investigator, card: Card) -> int:
    return max(0, printed_worth(card) + taboo_on(investigator, card).experience)


def check_cards(game: Game, investigator: Investigator, cards: list[Card]) -> list[Card]:
    """Refuse what these chosen cards break. Return those that fill a limited slot."""
    copies = Counter(card.name for card in cards)
    for card in cards:
        _check_available(investigator, card)
        if not (_has_access(investigator, card) or _fits_limited_line(investigator, card)):
            raise IllegalMove(
                "deckbuilding-options",
                _("{investigator} may not take {card:the}, a level {level} {card_class} card."),
                investigator=investigator,
                card=card,
                card_class=card.card_class,
                level=card.level,
            )
        if copies[card.name] > (1 if card.exceptional else 3 if card.myriad else 2):
            raise IllegalMove(
                "deckbuilding-options", _("The deck has too many copies of {card:the}."), card=card
            )
    if len([card for card in cards if card.reward and card.permanent]) > 1:
        raise IllegalMove("reward-cards", _("A deck holds only one permanent reward card."))
    limited = [card for card in cards if _fills_limited_slot(game, investigator, card)]
    if investigator.limited and len(limited) > investigator.limited.count:
        raise IllegalMove(
            "limited-slots",
            _("The limited option allows {counted}, and the deck needs it for {total}."),
            counted=amounts.cards(investigator.limited.count),
            total=len(limited),
        )
    return limited


def _check_available(investigator: Investigator, card: Card) -> None:
    if card.bonded:
        raise IllegalMove(
            "bonded", _("A deck cannot include {card:the}, which is a bonded card."), card=card
        )
    if taboo_on(investigator, card).forbidden:
        raise IllegalMove("taboo-list", _("The taboo list forbids {card:the}."), card=card)
    if card.reward and card.name not in investigator.rewards:
        raise IllegalMove(
            "reward-cards",
            _("{investigator} has not unlocked {card:the}."),
            investigator=investigator,
            card=card,
        )
    if sum(card.marked.values()) > MOST_BOXES:
        raise IllegalMove("customizable", _("An upgrade sheet has at most 10 boxes marked."))


def _has_access(investigator: Investigator, card: Card) -> bool:
    levels = [investigator.options.get(name, -1) for name in card.classes]
    levels += [investigator.trait_options.get(trait, -1) for trait in card.traits]
    return card.kind != "treachery" and card.level <= max(levels)


def _fits_limited_line(investigator: Investigator, card: Card) -> bool:
    line = investigator.limited
    if line is None or card.kind == "treachery" or card.level > line.level:
        return False
    return line.trait in (None, *card.traits) and any(name in line.classes for name in card.classes)


def _fills_limited_slot(game: Game, investigator: Investigator, card: Card) -> bool:
    if not (investigator.limited and _fits_limited_line(investigator, card)):
        return False
    spared = bool(card.other_classes) and game.rules.multi_class_cards_spare_limited_slots
    return not (_has_access(investigator, card) and (investigator.limited.other or spared))
