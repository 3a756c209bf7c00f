from fractions import Fraction
from functools import cache

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkham_rules_core.card_game import Game, Investigator, Table, TokenEffect, skill_test
from arkham_rules_core.card_game.odds import OddsError, bag_odds, parse_bag
from arkham_rules_core.language.words import Words
from support.enumeration import enumerate_plays

SYMBOLS = ["skull", "cultist", "elder-thing", "elder-sign"]
TOKENS = st.integers(-4, 1) | st.sampled_from([*SYMBOLS, "auto-fail", "bless", "curse", "frost"])
VALUE = st.builds(TokenEffect, st.integers(-3, 2), reveal_another=st.booleans())
VALUES = st.fixed_dictionaries(dict.fromkeys(SYMBOLS, VALUE))
TESTS = st.tuples(st.integers(0, 6), st.integers(0, 4), st.integers(0, 2))


def test_the_known_value():
    symbols = {"skull": -1, "cultist": -1, "tablet": -2, "elder-sign": 1}
    odds = bag_odds("standard", symbols, bless=10, curse=10)
    assert odds.success(3, 3) == Fraction(1359328406377, 4125815796960)


@settings(max_examples=120, deadline=None)
@given(st.lists(TOKENS, min_size=1, max_size=6), VALUES, TESTS)
def test_a_bag_equals_every_play_of_the_cores_test(bag, values, numbers):
    skill, difficulty, by = numbers

    def play(chance, _given):
        ada = Investigator("Ada", combat=skill, elder_sign=values["elder-sign"])
        symbols = {name: value for name, value in values.items() if name != "elder-sign"}
        game = Game(investigators=[ada], bag=bag, symbols=symbols, table=Table(ask=chance))
        skill_test(game, ada, "combat", difficulty)
        return game.last_test.succeeded and game.last_test.margin >= by

    expected = enumerate_plays(play).get(True, 0)
    assert bag_odds(bag, values).success(skill, difficulty, by=by) == expected


@settings(max_examples=50, deadline=None)
@given(st.lists(TOKENS, min_size=1, max_size=6), VALUES, TESTS, st.tuples(*[st.integers(0, 2)] * 3))
def test_a_bag_equals_icepool(bag, values, numbers, added):
    skill, difficulty, by = numbers
    bless, curse, frost = added
    failure = -999
    effects = {"auto-fail": TokenEffect(failure), **values}
    for name, value in {"bless": 2, "curse": -2, "frost": -1}.items():
        effects[name] = TokenEffect(value, reveal_another=True)

    @cache
    def total(left, frosted):
        def after(index):
            token = left[index]
            if token == "frost" and frosted:
                return failure
            effect = TokenEffect(token) if isinstance(token, int) else effects[token]
            if not effect.reveal_another:
                return effect.modifier
            return effect.modifier + total(
                left[:index] + left[index + 1 :], frosted or token == "frost"
            )

        return icepool.Die([after(index) for index in range(len(left))] or [0])

    whole = [*bag, *["bless"] * bless, *["curse"] * curse, *["frost"] * frost]
    die = total(tuple(sorted(whole, key=str)), False)
    passes = die.map(lambda drawn: drawn > -500 and max(0, skill + drawn) - difficulty >= by)
    odds = bag_odds(bag, values, bless=bless, curse=curse, frost=frost)
    assert odds.success(skill, difficulty, by=by) == passes.probability(True)
    assert odds.modifiers == {value: die.probability(value) for value in die if value > -500}


def test_a_symbol_with_no_value_is_refused():
    with pytest.raises(OddsError, match=r'symbols={"cultist": …, "tablet": …, "elder-sign": …}'):
        bag_odds("standard", {"skull": -1})


def test_the_odds_name_the_bag_and_the_values_that_they_used():
    odds = bag_odds([0, 0, "skull"], {"skull": 0, "tablet": -2}, curse=1)
    assert (odds.tokens, odds.symbols) == ({0: 2, "skull": 1, "curse": 1}, {"skull": TokenEffect()})


def test_a_bag_is_read_from_text():
    assert parse_bag("+1, −2,Skull=-1,skull,tablet=0:again,auto-fail") == (
        [1, -2, "skull", "skull", "tablet", "auto-fail"],
        {"skull": TokenEffect(-1), "tablet": TokenEffect(0, reveal_another=True)},
    )


@pytest.mark.parametrize(
    ("fits", "too_much", "limit"),
    [
        ({"bag": [0] * 100}, {"bag": [0] * 100, "bless": 1}, "1 to 100"),
        ({"bag": [], "curse": 1}, {"bag": []}, "1 to 100"),
        ({"bag": ["frost"], "frost": 7}, {"bag": ["frost"], "frost": 8}, "0 to 8"),
        ({"bag": ["bless"]}, {"bag": ["bless"], "bless": -1}, "0 to 10"),
        ({"bag": [-20]}, {"bag": [-21]}, "−20 to 20"),
        ({"bag": ["skull"] * 20}, {"bag": ["skull"] * 21}, "0 to 20"),
    ],
)
def test_a_limit_is_stated(fits, too_much, limit):
    symbols = {"skull": TokenEffect(-1, reveal_another=True)}
    bag_odds(symbols=symbols, **fits)
    with pytest.raises(OddsError, match=limit) as caught:
        bag_odds(symbols=symbols, **too_much)
    assert "limite" in Words("fr", "card-game").text(caught.value.reason)


def test_a_symbol_whose_effect_is_code_is_refused():
    with pytest.raises(OddsError, match="no other effect"):
        bag_odds(["skull"], {"skull": TokenEffect(effect=lambda game, investigator: None)})
