from fractions import Fraction
from functools import cache

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkham_rules_core.board_game import Card, Game, Investigator, Table, skill_check
from arkham_rules_core.board_game.effects.dice import successes
from arkham_rules_core.board_game.odds import OddsError, check_odds
from support.enumeration import enumerate_plays

LUCK = {4: {"blessed": True}, 5: {}, 6: {"cursed": True}}
LOWEST = st.sampled_from(list(LUCK))


def upto(most):
    return st.integers(0, most)


@settings(max_examples=60, deadline=None)
@given(st.integers(-2, 2), upto(3), upto(2), upto(1), st.integers(1, 2), LOWEST)
def test_a_check_equals_every_play_of_the_cores(dice, needed, clues, rerolls, per_clue, lowest):
    clues = min(clues, 2 // per_clue)
    cards = [Card("coin", "unique-item", rerolls=True)] * rerolls
    cards += [Card("lucky", "skill", clue_die="luck")] * (per_clue - 1)

    def ada():
        return Investigator("Ada", at="woods", luck=2, clues=clues, cards=cards, **LUCK[lowest])

    def play(chance, _given):
        def ask(question):
            if question.kind == "roll":
                return chance(question)
            passed = dict(question.prompt.values)["rolled"] >= needed
            return question.options[0 if passed else 1]

        game = Game(investigators=[ada()], table=Table(ask=ask))
        return skill_check(game, game.investigators[0], "luck", dice - 2, needed)

    roller = ada()
    expected = enumerate_plays(play, lambda faces: successes(roller, faces)).get(True, 0)
    spending = {"clues": clues, "rerolls": rerolls, "dice_per_clue": per_clue}
    assert check_odds(dice, needed, **spending, **LUCK[lowest]) == expected


@settings(max_examples=60, deadline=None)
@given(st.integers(-3, 10), upto(5), upto(4), upto(2), st.integers(1, 2), LOWEST)
def test_no_order_of_spending_does_better_in_icepool(
    dice, needed, clues, rerolls, per_clue, lowest
):
    die = icepool.d6.map(lambda face: int(face >= lowest))

    def after(roll, rolled, had, clues, rerolls):
        hits = roll @ die
        return sum(hits.probability(n) * best(rolled, had + n, clues, rerolls) for n in hits)

    @cache
    def best(rolled, had, clues, rerolls):
        choices = [Fraction(had >= needed)]
        if clues:
            choices.append(after(per_clue, rolled + per_clue, had, clues - 1, rerolls))
        if rerolls:
            choices.append(after(rolled, rolled, 0, clues, rerolls - 1))
        return max(choices)

    spending = {"clues": clues, "rerolls": rerolls, "dice_per_clue": per_clue}
    expected = after(max(dice, 0), max(dice, 0), 0, clues, rerolls)
    assert check_odds(dice, needed, **spending, **LUCK[lowest]) == expected


def test_a_pool_below_0_costs_no_clue():
    assert check_odds(-3) == 0
    assert check_odds(-3, clues=1) == Fraction(1, 3)


@pytest.mark.parametrize(("name", "most"), [("dice", 100), ("clues", 50), ("rerolls", 5)])
def test_a_limit_is_stated(name, most):
    check_odds(**{"dice": 1, name: most})
    for value in (most + 1, 1.5):
        with pytest.raises(OddsError, match=f"to {most}"):
            check_odds(**{"dice": 1, name: value})
