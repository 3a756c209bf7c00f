from arkham_rules_core import Step
from arkham_rules_core.language.messages import say
from arkham_rules_core.narration.events import events


def step(rule, **how):
    return Step(rule, say(rule.upper()), **how)


def told(*steps, about=()):
    found = events(steps, about)
    return [("".join(each.template for each in event.sentences), event.rules) for event in found]


def test_joined_steps_are_one_event_that_keeps_every_rule():
    steps = step("a"), step("b", joins=True, quiet=True), step("c", joins=True), step("d")
    assert told(*steps) == [("AC", ["a", "b", "c"]), ("D", ["d"])]


def test_bookkeeping_is_left_out_unless_the_example_is_about_it():
    steps = step("a", quiet=True), step("b")
    assert told(*steps) == [("B", ["b"])]
    assert told(*steps, about={"a"}) == [("A", ["a"]), ("B", ["b"])]
    assert told(steps[0]) == [("A", ["a"])]


def test_nothing_joins_a_refusal():
    assert [each.refused for each in events([step("a", refused=True), step("b", joins=True)])] == [
        True,
        False,
    ]
