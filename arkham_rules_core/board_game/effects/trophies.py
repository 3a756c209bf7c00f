"""Spending trophies."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...messages import _
from ...steps import IllegalMove
from ..state.board import OTHER_WORLDS
from ..state.game import Game
from ..state.investigators import Investigator
from ..state.locations import GATE_TROPHY_VALUE
from ..state.monsters import Monster


def worth(game: Game, trophy: str) -> int:
    return GATE_TROPHY_VALUE if trophy in OTHER_WORLDS else game.marker(trophy).toughness


def check_trophies(game: Game, investigator: Investigator, price: int, rule: str) -> None:
    held = investigator.monster_trophies + investigator.gate_trophies
    if (total := sum(worth(game, trophy) for trophy in held)) < price:
        raise IllegalMove(
            rule,
            _("{investigator} has trophies worth {total}, and the price is {price}."),
            investigator=investigator,
            total=total,
            price=price,
        )


def pay_trophies(game: Game, investigator: Investigator, price: int) -> None:
    held = Counter(investigator.monster_trophies + investigator.gate_trophies)
    kinds = [(name, worth(game, name), count) for name, count in held.items()]
    paid = game.choose(
        "pay",
        list(_payments(sorted(kinds, key=lambda kind: -kind[1]), price)),
        _("Which trophies are spent?"),
        who=investigator.name,
        why_not=lambda _paid: IllegalMove(
            "spending-trophies", _("Pay the whole price, with no trophy that is not needed.")
        ),
    )
    game.record(
        "spending-trophies",
        _("{investigator} spends: {paid}. Worth: {total}. Price: {price}."),
        investigator=investigator,
        paid=paid,
        total=sum(worth(game, trophy) for trophy in paid),
        price=price,
    )
    for trophy in paid:
        give_back_trophy(game, investigator, trophy)


def _payments(kinds: Sequence[tuple[str, int, int]], price: int) -> Iterator[tuple[str, ...]]:
    """Each way to reach `price` with none to spare. The dearest trophies come first."""
    if price <= 0:
        yield ()
    elif kinds:
        (name, value, count), *rest = kinds
        for taken in range(min(count, -(-price // value)) + 1):
            for others in _payments(rest, price - taken * value):
                yield (name,) * taken + others


def give_back_trophy(game: Game, investigator: Investigator, trophy: str) -> None:
    if trophy in OTHER_WORLDS:
        investigator.gate_trophies.remove(trophy)
        game.under_gate_pile.append(trophy)
        sentence = _("The gate marker ({trophy}) goes under the pile.")
    else:
        investigator.monster_trophies.remove(trophy)
        game.cup.append(Monster(trophy))
        sentence = _("{trophy} goes back to the cup.")
    game.record("spending-trophies", sentence, trophy=trophy)
