"""A run as a player reads it: the situation, what changed, and the question that waits."""

from dataclasses import dataclass

from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import Message, _, say

from .games import OPEN_POINTS, result, situation
from .phrases import Paragraph, quoted
from .told import Setting, Told


@dataclass(frozen=True)
class Story:
    reading: Message | None
    situation: list[Paragraph]
    result: list[Paragraph]
    question: Message | None


def tell(run: Told) -> Story:
    return Story(
        _reading(run),
        situation(run.before, {step.rule for step in run.steps}) if run.before else [],
        result(run.before, run.after) if run.before and run.after else [],
        _asked(run.question) if run.question else None,
    )


def ruleset_note(scenario: Setting) -> Message | None:
    """For the card game, unless the scenario shows both rulesets."""
    if scenario.ruleset:
        return say(OPEN_POINTS["ruleset"].readings[scenario.ruleset])
    if scenario.game == "card-game" and scenario.compare != "ruleset":
        return say(_("The same result under both rulesets"))
    return None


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
    who, prompt, listed = question.who, question.prompt, question.listed()
    if listed is None and question.subsets is not None:
        sentence = _(
            "The choice now falls to {who:the}. {prompt} There are {things:the} to pick from."
        )
        return say(sentence, who=who, prompt=prompt, things=question.subsets.offered)
    if question.kind == "choice":
        sentence = _("The choice now falls to {who:the}. {prompt} The answer can be {options:or}.")
        options = [quoted(each) for each in listed or ()]
        return say(sentence, who=who, prompt=prompt, options=options)
    if question.kind == "draw":
        sentence = _("Now it is up to chance. {prompt} It could be {options:+ the or}.")
        return say(sentence, prompt=prompt, options=listed)
    return say(_("Now it is up to chance. {prompt}"), prompt=prompt)
