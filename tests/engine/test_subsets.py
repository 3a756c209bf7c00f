"""`Subsets` against plain listing, and a table that is asked for several things."""

from collections import Counter
from itertools import combinations
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arkham_rules_core import Question, Table, refused
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.language.messages import say

WEIGHTS = {"a": 0, "b": 1, "c": 1, "d": 2, "e": 3}
FORTY = [f"card-{number:02}" for number in range(40)]


def listed(pieces, sizes):
    groups = (tuple(sorted(each)) for size in sizes for each in combinations(pieces, size))
    return tuple(dict.fromkeys(groups))


@given(st.lists(st.sampled_from("abcde"), max_size=7), st.data())
def test_it_reads_like_the_tuple_of_every_legal_group(pieces, data):
    pieces.sort()
    low, high, least, most = (data.draw(st.integers(0, top)) for top in (3, 8, 4, 9))
    required = pieces[data.draw(st.integers(0, 9)) :][:2]
    subsets = Subsets(
        pieces,
        range(low, high),
        required=required,
        weigh=WEIGHTS.get,
        fits=lambda weights: sum(weights) <= most,
        enough=lambda weights: sum(weights) >= least,
    )
    legal = tuple(
        group
        for group in listed(pieces, range(low, high))
        if least <= sum(map(WEIGHTS.get, group)) <= most and Counter(required) <= Counter(group)
    )
    assert (tuple(subsets), tuple(reversed(subsets))) == (legal, legal[::-1])
    assert (len(subsets), bool(subsets), repr(subsets)) == (len(legal), bool(legal), repr(legal))
    assert tuple(subsets[index] for index in range(-len(legal), len(legal))) == legal * 2
    assert subsets == legal and subsets != (*legal, ("z",)) and subsets[1::2] == legal[1::2]
    for group in listed([*pieces, "a", "z"], range(9)):
        assert (group[::-1] in subsets) == (group in legal)
    with pytest.raises(IndexError):
        subsets[len(legal)]


def test_a_million_million_groups_are_counted_and_indexed():
    assert len(Subsets(FORTY)) == 2**40
    half = Subsets(FORTY, 20)
    assert (len(half), half[0], half[-1]) == (comb(40, 20), (*FORTY[:20],), (*FORTY[20:],))
    assert half[comb(39, 19)] == (*FORTY[1:21],)  # The first without the first card.
    assert half == Subsets(FORTY, 20) and half != Subsets([*FORTY, "z"], 20)
    assert repr(half).startswith("<137846528820 groups")


def test_a_thousand_pieces_need_no_recursion():
    subsets = Subsets(map(str, range(1500)), 1499)
    assert (len(subsets), len(subsets[700]), len(subsets[-1])) == (1500, 1499, 1499)


def choose(table, subsets, steps=None, **more):
    return table.choose_several(
        "pick",
        subsets,
        say("Which?"),
        who="Ada",
        why_not=lambda _answer: IllegalMove("rule", "No."),
        record=[].append if steps is None else steps.append,
        **more,
    )


def test_a_reason_that_stands_alone_is_told_without_the_answer_but_keeps_it():
    steps = []
    error = IllegalMove("rule", "{who} cannot fly.", stands_alone=True, who="Ada")
    Table(pick=[refused("fly"), "walk"]).choose(
        "pick", ["walk"], say("How?"), who="Ada", why_not=lambda _answer: error, record=steps.append
    )
    assert [(str(step), step["answer"]) for step in steps] == [("Ada cannot fly.", "fly")]


def test_an_answer_is_checked_and_gives_the_pieces_in_their_own_order():
    steps = []
    table = Table(pick=[refused(["a", "a"]), refused("a"), refused([["a"], 1]), ["a", "b"]])
    assert choose(table, Subsets("bab", 2), steps) == ("b", "a")
    assert [str(step) for step in steps] == [
        "That combination is not allowed. No.",
        *(f"Choosing “{answer}” is not allowed. No." for answer in ("a", "a and 1")),
    ]
    assert table.script.mistakes == table.script.loose_ends() == []


def test_a_sole_group_is_taken_and_two_are_asked_about():
    assert choose(Table(), Subsets(["a"] * 40, 20)) == ("a",) * 20
    with pytest.raises(Question, match=r"Options: \[\('a', 'a'\), \('a', 'b'\)\]"):
        choose(Table(), Subsets("aab", 2))


def test_too_many_options_are_described():
    table = Table(pick=[["card-00"]])
    with pytest.raises(Question, match=r"Options: lists made of \['card-00', .*such as"):
        choose(table, Subsets(FORTY, 20))
    assert "Choose from lists made of" in table.script.mistakes[0]


def test_what_may_be_named_singly_may_also_be_listed():
    table = Table(pick=["b", ["c", "a"]])
    assert choose(table, Subsets("abc", 2), singly="abc") == ("b",)
    assert choose(table, Subsets("abc", 2), singly="abc") == ("a", "c")
    with pytest.raises(Question) as raised:
        choose(table, Subsets("abc", 2), singly="abc")
    assert raised.value.options == ("a", "b", "c")
