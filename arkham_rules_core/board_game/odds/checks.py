"""One check. Clues go one at a time until it is passed, and only then the rerolls."""

from collections import defaultdict
from fractions import Fraction
from math import comb
from typing import NamedTuple

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Bounded
from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.messages import _

from .sizes import check_size


@checked
def check_odds(
    dice: Bounded,
    successes: Bounded = 1,
    *,
    clues: Bounded = 0,
    rerolls: Bounded = 0,
    blessed: bool = False,
    cursed: bool = False,
    dice_per_clue: Bounded = 1,
) -> Fraction:
    """The chance of passing, with the best use of the Clues and the rerolls.

    `dice` may be 0 or less: each Clue still buys its die.
    """
    check_size("dice", dice)
    check_size("successes", successes)
    check_size("clues", clues)
    check_size("rerolls", rerolls)
    check_size("dice_per_clue", dice_per_clue)
    sides = one_success_in(blessed, cursed)
    rolled = max(dice, 0) + clues * dice_per_clue
    # A reroll takes in the Clues' dice, so each one is a fresh try with every die.
    failing = sum(_ways(rolled, sides, below=successes)) ** (rerolls + 1)
    every = sides ** (rolled * (rerolls + 1))
    return Fraction(every - failing, every)


def one_success_in(blessed: bool, cursed: bool) -> int:
    """A die succeeds one time in this many."""
    if blessed and cursed:
        raise OddsError(_("Nobody is both Blessed and Cursed."))
    return 2 if blessed else 6 if cursed else 3


def _ways(dice: int, sides: int, *, below: int) -> list[int]:
    """Of `sides ** dice` rolls, how many show 0 successes, 1, 2, and so on."""
    return [comb(dice, hits) * (sides - 1) ** (dice - hits) for hits in range(min(below, dice + 1))]


class Check(NamedTuple):
    dice: int
    """0 or more."""
    successes: int
    dice_per_clue: int
    sides: int

    def is_possible(self, clues: int) -> bool:
        return self.dice + clues * self.dice_per_clue >= self.successes


def results(check: Check, clues: int, rerolls: int) -> dict[tuple[bool, int, int], Fraction]:
    """The chance of each (passed, Clues left, rerolls left). Nothing is spent on a lost cause."""
    if not check.is_possible(clues):
        return {(False, clues, rerolls): Fraction(1)}
    needed, per_clue, sides = check.successes, check.dice_per_clue, check.sides
    found: dict[tuple[bool, int, int], Fraction] = defaultdict(Fraction)
    every = sides**check.dice
    short = _ways(check.dice, sides, below=needed)  # By successes so far, out of `every`.
    found[True, clues, rerolls] = Fraction(every - sum(short), every)
    bought = _ways(per_clue, sides, below=needed)
    for left in range(clues, 0, -1):
        if not rerolls and (lost := needed - left * per_clue) > 0:
            found[False, left, 0] = Fraction(sum(short[:lost]), every)
            short = [0] * lost + short[lost:]
        before, short = short, [0] * needed
        for had, ways in enumerate(before):
            for hits, more in enumerate(bought[: needed - had]):
                short[had + hits] += ways * more
        every *= sides**per_clue
        passing = sum(before) * sides**per_clue - sum(short)
        found[True, left - 1, rerolls] = Fraction(passing, every)
    failing = each_try = Fraction(sum(short), every)
    for left in reversed(range(rerolls)):
        found[True, 0, left] = failing * (1 - each_try)
        failing *= each_try
    found[False, 0, 0] = failing
    return {result: chance for result, chance in found.items() if chance}
