"""Each choice of several things, with 40 cards against 4."""

import sys
from time import perf_counter

from support.decisions import DECISIONS, FEW, MANY, MOST_GROWTH, WAYS

RUNS = 25


def seconds(play):
    start = perf_counter()
    play()
    return perf_counter() - start


def quickest(way, decision):
    """With few cards and with many. They take turns, so that a busy spell slows both."""
    runs = [[seconds(way(*decision, count)) for count in (FEW, MANY)] for _run in range(RUNS)]
    return [min(times) for times in zip(*runs, strict=True)]


def main():
    worst = 0
    for name, decision in DECISIONS.items():
        times = {label: quickest(way, decision) for label, way in WAYS.items()}
        ratios = {label: many / few for label, (few, many) in times.items()}
        worst = max(worst, *ratios.values())
        figures = ", ".join(f"{label} {ratio:.1f}" for label, ratio in ratios.items())
        slowest = 1000 * max(many for _few, many in times.values())
        print(
            f"{name}, {MANY} against {FEW}: {figures} times the time"
            f" ({slowest:.1f} ms at most, target {MOST_GROWTH})"
        )
    return int(worst > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
