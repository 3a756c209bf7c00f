"""Draws mutants at random, and makes only those that are drawn."""

from collections.abc import Iterable
from random import Random

from .mutant import Candidate, Mutant


def sample(candidates: Iterable[Candidate], size: int, seed: int) -> list[Mutant]:
    """`size` mutants that count, or all if there are fewer, and the wording met on the way."""
    waiting, drawn, counted = list(candidates), [], 0
    Random(seed).shuffle(waiting)
    while waiting and counted < size:
        if mutant := waiting.pop()():
            drawn.append(mutant)
            counted += not mutant.wording
    return drawn
