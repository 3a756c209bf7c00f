"""What the tokens of one test add up to, in closed form.

Think of the bag as shuffled into a row of n tokens. A given set of k tokens that draw again comes
first, and then a given token that stops, in k! (n - k - 1)! of the n! orders. So it is enough to
count those sets by their size and their total.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb, factorial, gcd

from arkham_rules_core.card_game.state.tokens import (
    TOKEN_LIMITS,
    Token,
    TokenEffect,
    as_effect,
    fill_bag,
)
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Bounded, Signed
from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

from .bags import WITH_A_VALUE
from .sizes import check_size

_BLESS, _CURSE, _FROST = 2, -2, -1


class MissingSymbols(OddsError):
    """The bag holds symbols whose values were not given. `names` lists them."""

    def __init__(self, names: list[str]) -> None:
        super().__init__(_("These symbols need a value: {tokens}."), tokens=names)
        self.names = names

    def __str__(self) -> str:
        wanted = ", ".join(f'"{name}": …' for name in self.names)
        return (
            f"{super().__str__()} Pass symbols={{{wanted}}}, from the scenario reference card and "
            "the investigator's card. A symbol that does nothing is 0."
        )


@dataclass(frozen=True)
class BagOdds:
    """Made by `bag_odds`."""

    _ways: Mapping[int, int]
    _orders: int
    tokens: Mapping[Token, int]
    """How many of each token the bag was taken to hold."""
    symbols: Mapping[str, TokenEffect]
    """What each symbol in that bag was taken to be worth."""

    @property
    def modifiers(self) -> dict[int, Fraction]:
        """The chance of each total of the tokens, lowest first. The rest is automatic failure."""
        return {total: Fraction(ways, self._orders) for total, ways in sorted(self._ways.items())}

    def success(self, skill: int, difficulty: int, *, by: int = 0) -> Fraction:
        """The chance of succeeding by `by` or more. `skill` counts all but the tokens."""
        check_size("skill", skill)
        check_size("difficulty", difficulty)
        check_size("by", by)
        if difficulty + by == 0:  # A total below 0 counts as 0.
            return Fraction(sum(self._ways.values()), self._orders)
        needed = difficulty + by - skill
        passing = [ways for total, ways in self._ways.items() if total >= needed]
        return Fraction(sum(passing), self._orders)


@checked
def bag_odds(
    bag: str | Sequence[Token],
    symbols: Mapping[str, Signed | TokenEffect] | None = None,
    *,
    bless: Bounded = 0,
    curse: Bounded = 0,
    frost: Bounded = 0,
) -> BagOdds:
    """`bag` is a preset's name, or tokens, to which `bless`, `curse` and `frost` are added.

    `symbols` gives a value to each symbol in the bag, "elder-sign" included.
    """
    counts = _count(bag, bless=bless, curse=curse, frost=frost)
    size, frost = counts.total(), counts["frost"]
    effects = _effects(counts, symbols or {})
    stopping, drawing = _sort(counts, effects)
    if not stopping and not counts["auto-fail"]:  # Every token is drawn.
        total = sum(value * count for value, count in drawing.items()) + _FROST * frost
        return BagOdds({total: 1} if frost < 2 else {}, 1, counts, effects)
    longest = drawing.total() + min(frost, 1)
    orders = [factorial(drawn) * factorial(size - drawn - 1) for drawn in range(longest + 1)]
    common = gcd(factorial(size), *orders)  # Smaller numbers are quicker.
    orders = [each // common for each in orders]
    cursed = drawing.pop(_CURSE)  # These join the sets last, with no table made of the result.
    curses = [(taken, taken * _CURSE, comb(cursed, taken)) for taken in range(cursed + 1)]
    if frost:  # A set with a second frost token fails, and so is not counted.
        curses += [(taken + 1, added + _FROST, ways * frost) for taken, added, ways in curses]
    before: dict[int, int] = defaultdict(int)
    for (drawn, total), ways in _sets(drawing).items():
        for taken, added, choices in curses:
            before[total + added] += ways * choices * orders[drawn + taken]
    totals: dict[int, int] = defaultdict(int)
    for value, count in stopping.items():
        for total, ways in before.items():
            totals[total + value] += ways * count
    return BagOdds(dict(totals), factorial(size) // common, counts, effects)


def _count(bag: str | Sequence[Token], **added: int) -> Counter[Token]:
    if not isinstance(bag, str) and bag:
        check_size("tokens", len(bag))
    counts = Counter(fill_bag(bag))
    for token in TOKEN_LIMITS:
        check_size(token, added[token])
        counts[token] += added[token]
        check_size(token, counts[token])
    check_size("tokens", counts.total())
    return +counts


def _effects(
    counts: Counter[Token], symbols: Mapping[str, int | TokenEffect]
) -> dict[str, TokenEffect]:
    for name in symbols:
        known("symbol", name, WITH_A_VALUE)
    held = [name for name in WITH_A_VALUE if name in counts]
    if missing := [name for name in held if name not in symbols]:
        raise MissingSymbols(missing)
    return {name: as_effect(symbols[name]) for name in held}


def _sort(
    counts: Counter[Token], effects: Mapping[str, TokenEffect]
) -> tuple[Counter[int], Counter[int]]:
    """By modifier, the tokens that stop and those that draw again, less auto-fail and frost."""
    stopping = Counter({token: count for token, count in counts.items() if isinstance(token, int)})
    drawing: Counter[int] = Counter()
    for symbol, effect in effects.items():
        if effect.effect:
            raise OddsError(_("{token}: the odds take a value, and no other effect."), token=symbol)
        (drawing if effect.reveal_another else stopping)[effect.modifier] += counts[symbol]
    for modifier in (*stopping, *drawing):
        check_size("modifier", modifier)
    check_size("draw_again", drawing.total())
    drawing[_BLESS] += counts["bless"]
    drawing[_CURSE] += counts["curse"]
    return stopping, drawing


def _sets(drawing: Counter[int]) -> dict[tuple[int, int], int]:
    """How many sets of these tokens have each (size, total)."""
    sets: dict[tuple[int, int], int] = defaultdict(int, {(0, 0): 1})
    for value, count in drawing.items():
        earlier = list(sets.items())
        for taken in range(1, count + 1):
            choices, added = comb(count, taken), taken * value
            for (drawn, total), ways in earlier:
                sets[drawn + taken, total + added] += ways * choices
    return sets
