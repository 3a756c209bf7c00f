"""The special cards: Blessing, Curse, Retainer, Bank Loan, Lodge Membership and Deputy."""

from copy import copy

from arkham_rules_core.board_game.state.cards import DEPUTYS_REVOLVER, PATROL_WAGON
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.locations import LOAN
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .guards import check_in_play
from .possessions import gain_money

FLAGS = {
    "blessing": "blessed",
    "curse": "cursed",
    "retainer": "retainer",
    "bank-loan": "bank_loan",
    "lodge-membership": "lodge_member",
}
"""The attribute of `Investigator` that stands for each card."""


@checked
def bless(game: Game, investigator: Investigator) -> None:
    _gain(game, investigator, "blessing", cancels="curse")


@checked
def curse(game: Game, investigator: Investigator) -> None:
    _gain(game, investigator, "curse", cancels="blessing")


@checked
def gain_retainer(game: Game, investigator: Investigator) -> None:
    _gain(game, investigator, "retainer")


@checked
def join_lodge(game: Game, investigator: Investigator) -> None:
    _gain(game, investigator, "lodge-membership")


def _gain(game: Game, investigator: Investigator, card: str, cancels: str | None = None) -> None:
    check_in_play(game, investigator)
    if cancels and getattr(investigator, FLAGS[cancels]):
        setattr(investigator, FLAGS[cancels], False)
        rule = "blessing-meets-curse"
        sentence = _("{card:the} and {other:the} cancel out, so {investigator:the} has neither.")
    else:
        if getattr(investigator, FLAGS[card]):
            sentence = _(
                "{investigator:the} already has {card:the} and gets no second one, but the card"
                " counts as new."
            )
        else:
            sentence = _("{investigator:the} receives {card:the}.")
        rule = "one-of-each"
        setattr(investigator, FLAGS[card], True)
        investigator.just_gained.add(card)
    game.record(rule, sentence, investigator=investigator, card=card, other=cancels)


def check_loan(investigator: Investigator) -> None:
    if investigator.bank_loan:
        raise IllegalMove(
            "one-of-each",
            _("{investigator:the} already has a Bank Loan."),
            investigator=investigator,
        )
    if investigator.defaulted:
        raise IllegalMove(
            "bank-loan",
            _("{investigator:the} has defaulted, and may never borrow again."),
            investigator=investigator,
        )


def take_loan(game: Game, investigator: Investigator) -> None:
    _gain(game, investigator, "bank-loan")
    gain_money(game, investigator, LOAN, rule="the-bank")


def check_repayment(investigator: Investigator) -> None:
    if not investigator.bank_loan or investigator.money < LOAN:
        raise IllegalMove("bank-loan", _("Repaying takes a Bank Loan and $10."))


@checked
def repay_loan(game: Game, investigator: Investigator) -> None:
    """In any phase."""
    check_in_play(game, investigator)
    check_repayment(investigator)
    investigator.money -= LOAN
    investigator.bank_loan = False
    game.record(
        "bank-loan",
        _("{investigator:the} repays $10, and the Bank Loan ends."),
        investigator=investigator,
    )


def deputize(game: Game, investigator: Investigator) -> None:
    investigator.deputy = True
    gear = [
        copy(card)
        for card in (DEPUTYS_REVOLVER, PATROL_WAGON)
        if card.name not in game.box
        and not any(each.holds(card.name) for each in game.investigators)
    ]
    investigator.cards += gear
    if gear:
        sentence = _("{investigator:the} becomes the Deputy of Arkham, and takes {gear:the}.")
    else:
        sentence = _("{investigator:the} becomes the Deputy of Arkham.")
    game.record(
        "deputy",
        sentence,
        investigator=investigator,
        gear=gear,
    )
