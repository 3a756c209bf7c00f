"""What an investigator may do around the steps of a move: trade, use a card, repay a loan."""

from collections.abc import Callable, Sequence

from arkham_rules_core.board_game.effects.conditions import check_repayment, repay_loan
from arkham_rules_core.board_game.procedures.card_use import check_usable, play_card, usable_cards
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove

from .trades import check_trade, haggle, partners


def extras(game: Game, investigator: Investigator) -> list[Card | str]:
    """Those worth a question, whether or not the rules allow them now."""
    trading = ["trade"] if partners(game, investigator) else []
    repaying = ["repay-loan"] if investigator.bank_loan else []
    return [*trading, *repaying, *usable_cards(investigator)]


def choose_or_do_extra(
    game: Game,
    investigator: Investigator,
    key: str,
    prompt: str,
    others: Sequence[str],
    check_other: Callable[[str], None] = lambda _other: None,
) -> str | None:
    """Return the one of `others` that is chosen, or do the extra that is chosen."""

    def check(choice: Card | str) -> None:
        if isinstance(choice, Card):
            check_usable(game, investigator, choice)
        elif choice == "trade":
            _check_any_trade(game, investigator)
        elif choice == "repay-loan":
            check_repayment(investigator)
        else:
            check_other(choice)

    candidates = [*others, *extras(game, investigator)]
    choice = game.choose_allowed(
        key, candidates, prompt, who=investigator.name, check=check, otherwise="one-step"
    )
    if isinstance(choice, Card):
        play_card(game, investigator, choice)
    elif choice == "trade":
        haggle(game, investigator)
    elif choice == "repay-loan":
        repay_loan(game, investigator)
    else:
        return choice
    return None


def offer_extras(game: Game, investigator: Investigator, key: str, prompt: str, end: str) -> None:
    """Until the player answers `end`."""
    awake = game.awake
    while not investigator.devoured and (game.awake, game.outcome) == (awake, None):
        if not extras(game, investigator):
            return
        if choose_or_do_extra(game, investigator, key, prompt, [end]):
            return


def _check_any_trade(game: Game, investigator: Investigator) -> None:
    objections = []
    for other in (others := partners(game, investigator)):
        try:
            check_trade(game, investigator, other)
        except IllegalMove as error:
            objections.append(error)
    if len(objections) == len(others):
        raise objections[0]
