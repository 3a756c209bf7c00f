"""Exact odds from the rules core itself, by playing every answer to its questions of chance."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple


class Again(NamedTuple):
    """The play is back where it stood after this many answers."""

    answers: int


class _Fork(Exception):
    pass


def enumerate_plays(play, alike=lambda answer: answer, answers=()):
    """The chance of each result of `play(chance, given)`.

    `chance` answers a roll or a draw, and `given` lists its answers so far. Of the answers to
    which `alike` gives one value, only the first is played, with the weight of them all.
    """
    given = []

    def chance(question):
        if len(given) == len(answers):
            raise _Fork(question)
        given.append(answers[len(given)])
        return given[-1]

    try:
        return {play(chance, given): Fraction(1)}
    except _Fork as fork:
        (question,) = fork.args
    first, weights, results = {}, Counter(), Counter()
    for answer, weight in _options(question):
        weights[first.setdefault(alike(answer), answer)] += weight
    for answer, weight in weights.items():
        for result, share in enumerate_plays(play, alike, (*answers, answer)).items():
            results[result] += share * Fraction(weight, weights.total())
    leaving = 1 - results.pop(Again(len(answers)), 0)
    return {result: share / leaving for result, share in results.items()}


def _options(question):
    options = list(zip(question.options, question.weights, strict=True))
    if question.kind == "draw":
        return options
    rolls = (zip(*roll, strict=True) for roll in product(options, repeat=question.dice))
    return [(faces, prod(weights)) for faces, weights in rolls]
