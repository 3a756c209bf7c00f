"""A run as a player reads it: the situation, the steps, and what changed."""

from collections.abc import Iterable
from dataclasses import dataclass

from arkham_rules_core.engine.facts import Fact
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import Message, Value, _, say

from .games import OPEN_POINTS, facts
from .told import Setting, Told


@dataclass(frozen=True)
class Row:
    """One fact about the game, or all the facts about one piece."""

    subject: Value
    facts: tuple[Message, ...]


@dataclass(frozen=True)
class Story:
    reading: Message | None
    situation: list[Row]
    steps: list[Step]
    result: list[Row]
    question: Message | None


def tell(run: Told) -> Story:
    before = facts(run.before) if run.before else []
    after = facts(run.after) if run.after else []
    situation = _rows((each, _stated(each)) for each in before if each.given)
    question = _asked(run.question) if run.question else None
    return Story(_reading(run), situation, run.steps, _changes(before, after), question)


def ruleset_note(scenario: Setting) -> Message | None:
    """For the card game, unless the scenario shows both rulesets."""
    if scenario.ruleset:
        return say(OPEN_POINTS["ruleset"].readings[scenario.ruleset])
    if scenario.game == "card-game" and scenario.compare != "ruleset":
        return say(_("The same result under both rulesets"))
    return None


def _stated(fact: Fact) -> Message:
    if not fact.label.template:
        return say("{value}", value=fact.value)
    return say(_("{label}: {value}"), label=fact.label, value=fact.value)


def _changes(before: list[Fact], after: list[Fact]) -> list[Row]:
    old = {(each.serial, each.label): each.value for each in before}
    changes = []
    for fact in after:
        if fact.printed:
            continue
        if (key := (fact.serial, fact.label)) not in old:
            if fact.value:
                changes.append((fact, _stated(fact)))
        elif old[key] != fact.value:
            text = say(_("{label}: {old} → {new}"), label=fact.label, old=old[key], new=fact.value)
            changes.append((fact, text))
    return _rows(changes)


def _rows(lines: Iterable[tuple[Fact, Message]]) -> list[Row]:
    rows: dict[object, Row] = {}
    for fact, text in lines:
        key = fact.serial or fact.label
        rows[key] = Row(fact.subject, (*rows[key].facts, text) if key in rows else (text,))
    return list(rows.values())


def _reading(run: Told) -> Message | None:
    if not (run.scenario.compare and run.reading):
        return None
    point = OPEN_POINTS[run.scenario.compare]
    if point.name == "ruleset":
        return say(point.readings[run.reading])
    number = list(point.readings).index(run.reading) + 1
    if run.reading == point.default and point.official:
        heading = _("Reading {number}, the official one: {text}")
    elif run.reading == point.default:
        heading = _("Reading {number}, which we suggest: {text}")
    else:
        heading = _("Reading {number}: {text}")
    return say(heading, number=number, text=say(point.readings[run.reading]))


def _asked(question: Question) -> Message:
    listed = question.listed()
    if listed is None and question.subsets is not None:
        sentence = _("A choice for {who}. {prompt} Choose among: {names}.")
        return say(
            sentence, who=question.who, prompt=question.prompt, names=question.subsets.offered
        )
    options = [
        say("[{group}]", group=option) if isinstance(option, tuple) else option
        for option in listed or ()
    ]
    if question.kind == "choice":
        sentence = _("A choice for {who}. {prompt} Options: {options}.")
    elif question.kind == "draw":
        sentence = _("Now it is up to chance. {prompt} Options: {options:+}.")
    else:
        sentence = _("Now it is up to chance. {prompt}")
    return say(sentence, who=question.who, prompt=question.prompt, options=options)
