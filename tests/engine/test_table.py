import pytest

from arkham_rules_core import IllegalMove, Question, ScriptError, Table, refused
from arkham_rules_core.engine.table_defaults import TableDefaults
from arkham_rules_core.language.messages import say

PROMPT = say("Well?")


def roll(table, key="horror", dice=2):
    return table.roll(key, dice, PROMPT, who="Ada")


def draw(table, pool, key="cup"):
    return table.draw(key, pool, PROMPT, who="Ada")


def choose(table, options, steps=None):
    return table.choose(
        "action",
        options,
        PROMPT,
        who="Ada",
        why_not=lambda answer: IllegalMove("ambush", "Not that."),
        record=([] if steps is None else steps).append,
    )


def lenient(**script):
    with TableDefaults(lenient=True).applied():
        return Table(**script)


def test_each_question_has_its_own_answers():
    table = Table(horror=[[1, 2], [2, 4]], evade=[[5]])
    assert [roll(table), roll(table, "evade", 1), roll(table)] == [(1, 2), (5,), (2, 4)]
    assert table.script.loose_ends() == []


def test_an_unused_answer_is_a_loose_end():
    table = Table(horror=[[1, 2], [2, 4]])
    roll(table)
    assert table.script.loose_ends() == ["horror: entry 2, (2, 4), was never used."]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [([1, 7], "a die shows 1 to 6"), ([1], "the rules roll 2"), (4, "a roll is a list")],
)
def test_an_impossible_roll_names_its_cause(entry, cause):
    with pytest.raises(ScriptError, match=cause):
        roll(Table(horror=[entry]))


def test_a_script_must_be_a_list():
    with pytest.raises(ScriptError, match=r"Write action=\['flee'\]"):
        Table(action="flee")


def test_a_scripted_draw_must_be_in_the_pool():
    with pytest.raises(ScriptError, match="'gug' is not there"):
        draw(Table(cup=["gug"]), ["witch"])


def test_with_no_answer_the_question_is_raised_with_its_weights():
    with pytest.raises(Question) as raised:
        draw(table := Table(), ["zombie", "witch", "zombie"])
    question = raised.value
    assert (question.who, question.options, question.weights) == (
        "Ada",
        ("witch", "zombie"),
        (1, 2),
    )
    assert table.question is question


def test_a_seed_gives_each_question_its_own_stream():
    alone, mixed = Table(seed=7), Table(seed=7)
    roll(mixed, "evade", 5)
    assert roll(alone, dice=20) == roll(mixed, dice=20) != roll(Table(seed=8), dice=20)


def test_a_seeded_draw_ignores_the_order_of_the_pool():
    pool = list("abcdefgh")
    assert draw(Table(seed=1), pool) == draw(Table(seed=1), pool[::-1])


def test_a_seed_answers_neither_a_choice_nor_a_question_that_the_script_names():
    with pytest.raises(Question):
        choose(Table(seed=1), ["fight", "flee"])
    with pytest.raises(Question):
        roll(Table(seed=1, horror=[]))


def test_an_illegal_answer_is_refused_and_the_question_is_put_again():
    table, steps = Table(action=[refused("hide"), "flee"]), []
    assert choose(table, ["fight", "flee"], steps) == "flee"
    assert [(step.rule, step.refused) for step in steps] == [("ambush", True)]
    assert table.script.mistakes == table.script.loose_ends() == []


def test_a_scripted_answer_is_checked_even_when_only_one_is_legal():
    table = Table(action=["flee"])
    assert choose(table, ["fight"]) == "fight"
    assert "'flee' is illegal" in table.script.mistakes[0]


def test_a_legal_answer_marked_refused_is_a_loose_end_and_keeps_later_answers_in_step():
    table = Table(action=[refused("flee"), "fight", "flee"])
    assert [choose(table, ["fight", "flee"]) for _ in range(2)] == ["flee", "flee"]
    assert "marked refused, but it is legal" in table.script.loose_ends()[0]


def test_groups_match_in_any_order_and_copies_are_numbered():
    assert choose(Table(action=[["b", "a"]]), [("a", "b"), ("a", "c")]) == ("a", "b")
    with pytest.raises(Question) as raised:
        choose(Table(), ["ghoul", "ghoul"])
    assert raised.value.options == ("ghoul", "ghoul#2")


def test_ask_is_asked_again_after_an_illegal_answer_but_not_for_ever():
    answers, steps = iter(["hide", "flee"]), []
    assert choose(Table(ask=lambda question: next(answers)), ["fight", "flee"], steps) == "flee"
    assert len(steps) == 1
    with pytest.raises(IllegalMove):
        choose(Table(ask=lambda question: "hide"), ["fight", "flee"])


def test_a_variation_drops_surplus_dice_and_asks_for_missing_ones():
    assert roll(lenient(horror=[[1, 2, 3]])) == (1, 2)
    asked = lenient(horror=[[4]], ask=lambda question: [6] * question.dice)
    assert roll(asked, dice=3) == (4, 6, 6)


def test_a_variation_drops_an_illegal_answer_without_taking_the_next_decisions():
    table = lenient(action=["hide", "flee"])
    assert [choose(table, ["fight"]), choose(table, ["fight", "flee"])] == ["fight", "flee"]
    assert table.script.mistakes == []
