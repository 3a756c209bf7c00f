"""Gaining and discarding money, Clues and cards."""

from collections.abc import Iterable

from arkham_rules_core.board_game.state.cards import DECK_KINDS, DEPUTYS_REVOLVER, Card, kind_name
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import Plural, _
from arkham_rules_core.language.names import known

from .guards import check_in_play


@checked
def gain_money(game: Game, investigator: Investigator, amount: int, *, rule: str = "gains") -> None:
    check_in_play(game, investigator)
    if game.awake:
        game.record("no-gains-in-battle", _("Nobody gains money in the final battle."))
        return
    if rule == "retainer":
        sentence = _("{investigator:the} gains ${amount} from the Retainer, and now has ${total}.")
    elif investigator.money:
        sentence = _("{investigator:the} gains ${amount}, and now has ${total}.")
    else:
        sentence = _("{investigator:the} gains ${amount}.")
    investigator.money += amount
    game.record(
        rule,
        sentence,
        investigator=investigator,
        amount=amount,
        total=investigator.money,
    )


@checked
def gain_clues(game: Game, investigator: Investigator, amount: int, *, rule: str = "gains") -> None:
    check_in_play(game, investigator)
    if game.awake:
        game.record("no-gains-in-battle", _("Nobody gains Clues in the final battle."))
        return
    investigator.clues += amount
    sentence = Plural(
        "{investigator:the} gains {count} Clue.", "{investigator:the} gains {count} Clues."
    )
    game.record(
        rule,
        sentence if amount else _("{investigator:the} gains no Clues."),
        investigator=investigator,
        count=amount,
        is_a="clues",
    )


def reveal_cards(game: Game, investigator: Investigator, kind: str, count: int) -> list[Card]:
    """Take `count` cards off a deck, or one more by a sheet's ability. The caller places each."""
    if investigator.sheet and investigator.sheet.extra_draw == kind:
        count += 1
    deck = game.decks[known("deck", kind, DECK_KINDS)]
    return [deck.draw(game.table, investigator.name) for _card in range(min(count, len(deck)))]


@checked
def draw_cards(
    game: Game, investigator: Investigator, kind: str, count: int = 1, *, rule: str = "gains"
) -> None:
    """Draw and keep. A sheet's ability can add one card to choose from."""
    check_in_play(game, investigator)
    cards = reveal_cards(game, investigator, kind, count)
    if cards:
        sentence = _("{investigator:the} draws {cards:the} from the {kind} deck.")
    else:
        sentence = _("{investigator:the} draws nothing from the {kind} deck.")
    game.record(
        rule,
        sentence,
        investigator=investigator,
        kind=kind_name(kind),
        cards=cards,
        is_a="draw",
    )
    if len(cards) > count:
        prompt = _("Which of the cards drawn is discarded?")
        spare = game.choose("spare", cards, prompt, who=investigator.name, why_not=rule)
        cards.remove(spare)
        put_under(game, [spare])
    investigator.cards += cards


def put_under(game: Game, cards: Iterable[Card]) -> None:
    """Discard cards that nobody holds."""
    if cards := [card for card in cards if card.kind in DECK_KINDS]:
        for card in cards:
            game.decks[card.kind].under.append(card)
        game.record(
            "discarding",
            Plural(
                "{cards:the} {cards:goes|p=go} face down under the deck.",
                "{cards:the} go face down to the bottom of their decks.",
            ),
            cards=cards,
            count=len(cards),
        )


def give_up(investigator: Investigator, card: Card) -> None:
    investigator.cards.remove(card)
    if card in investigator.exhausted:
        investigator.exhausted.remove(card)


def discard(game: Game, investigator: Investigator, cards: Iterable[Card]) -> None:
    for card in (cards := list(cards)):
        give_up(investigator, card)
        if card.kind not in DECK_KINDS:
            game.record("discarding", _("{card:the} is put aside."), card=card)
    put_under(game, cards)


def return_to_box(game: Game, investigator: Investigator, card: Card) -> None:
    give_up(investigator, card)
    game.box.append(card.name)
    game.record("discarding", _("{card:the} goes back in the box for good."), card=card, joins=True)


def items_at_risk(game: Game, investigator: Investigator) -> list[Card]:
    """The items that an effect can take without their owner's consent."""
    if investigator.holds(DEPUTYS_REVOLVER.name):
        game.record(
            "deputys-revolver",
            _("{card:the} is not lost unless its owner agrees."),
            card=DEPUTYS_REVOLVER,
        )
    return [card for card in investigator.items if card.name != DEPUTYS_REVOLVER.name]


def pay_with_card(game: Game, investigator: Investigator, card: Card) -> None:
    """Discard a card as a price."""
    if card.discards and card.effect:
        game.record(
            "cost-is-not-loss",
            _(
                "{card:the} {card:is|p=are} discarded as a payment, so the card has no effect "
                "of its own."
            ),
            card=card,
        )
    discard(game, investigator, [card])
