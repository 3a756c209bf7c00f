"""The odds against icepool, as ratios within one run. Exits with 1 if a target is missed."""

import gc
import sys
from itertools import product
from math import comb
from statistics import median
from time import perf_counter

import icepool

from arkham_rules_core.board_game.odds import check_odds
from arkham_rules_core.card_game.odds import bag_odds

ROUNDS = 31
SKILLS = range(11)
SYMBOLS = {"skull": -1, "cultist": -1, "tablet": -2, "elder-sign": 1}
STOPPING = [1, 0, 0, -1, -1, -1, -2, -2, -3, -4, -1, -1, -1, -2, -999, 1]
CHECKS = list(product((4, 5, 6), range(1, 21), range(1, 6)))


def our_bag():
    odds = bag_odds("standard", SYMBOLS, bless=10, curse=10)
    return [odds.success(skill, 3) for skill in SKILLS]


def icepool_bag():
    """Deal each possible run of bless and curse, weigh it, and add the token that ends it."""
    deck = icepool.Deck({2: 10, -2: 10})
    runs = icepool.Die({run: comb(35 - run, 15) for run in range(21)})
    total = runs.map(lambda run: deck.deal(run).sum() if run else 0) + icepool.Die(STOPPING)
    return [total.probability(">=", 3 - skill) for skill in SKILLS]


def our_checks():
    return [
        check_odds(dice, needed, blessed=lowest == 4, cursed=lowest == 6)
        for lowest, dice, needed in CHECKS
    ]


def icepool_checks():
    """One die for each kind of investigator, so that icepool reuses its sums within the table."""
    die = {lowest: icepool.Die([int(f >= lowest) for f in range(1, 7)]) for lowest in (4, 5, 6)}
    return [(dice @ die[lowest]).probability(">=", needed) for lowest, dice, needed in CHECKS]


def caches():
    """A way to clear each cache that outlives a call. Our odds keep none."""
    clears = [icepool.math.comb_row_cache.clear]
    for each in gc.get_objects():
        if isinstance(each, icepool.MultisetEvaluator) and hasattr(each, "_cache"):
            clears.append(each._cache.clear)
        elif hasattr(type(each), "cache_clear") and each.__module__.startswith("icepool"):
            clears.append(each.cache_clear)
    return clears


def seconds(work, to_clear):
    for clear in to_clear:
        clear()
    start = perf_counter()
    work()
    return perf_counter() - start


def main():
    missed = False
    for name, ours, theirs, target in [
        ("A bag with 10 bless and 10 curse, 11 skill levels", our_bag, icepool_bag, 20),
        (f"A table of {len(CHECKS)} dice checks", our_checks, icepool_checks, 15),
    ]:
        if ours() != theirs():
            sys.exit(f"{name}: the answers differ.")
        to_clear = caches()
        times = [(seconds(ours, to_clear), seconds(theirs, to_clear)) for _ in range(ROUNDS)]
        mine, peer = map(median, zip(*times, strict=True))
        missed |= (ratio := peer / mine) < target
        print(
            f"{name}: {ratio:.1f} times as fast as icepool "
            f"({mine * 1000:.2f} ms against {peer * 1000:.2f} ms). "
            f"Target: {target}. {'Met' if ratio >= target else 'MISSED'}."
        )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
