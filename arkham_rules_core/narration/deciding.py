"""Finds the step that decides a ruling, so that a reader can stop there."""

from collections.abc import Sequence
from itertools import zip_longest

from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.messages import _

from .events import Event, events
from .told import Told

MARK = _("This step decides it.")


def narrated(runs: Sequence[Told]) -> list[list[Event]]:
    """Each run's events, with the deciding one marked where the scenario names it or it is certain.

    A reader's variation may turn on another step, so only a difference between runs is marked.
    """
    scenario = runs[0].scenario
    told = [events(run.steps, scenario.about) for run in runs]
    if scenario.decides and not runs[0].varied:
        deciding = [named_step(run.steps, *scenario.decides) for run in runs]
    elif not scenario.in_ruling:
        return told
    elif runs[1:]:
        deciding = _first_difference(told)
    else:
        refusals = [step for step in runs[0].steps if step.refused]
        deciding = [refusals[0] if len(refusals) == 1 and not runs[0].varied else None]
    return [
        [event._replace(decides=any(each is step for each in event.steps)) for event in own]
        for own, step in zip(told, deciding, strict=True)
    ]


def named_step(steps: Sequence[Step], rule: str, number: int) -> Step | None:
    """Of the steps that apply `rule`, the one of that number. −1 is the last."""
    applying = [step for step in steps if step.rule == rule]
    if abs(number) > len(applying):
        return None
    return applying[number - 1 if number > 0 else number]


def _first_difference(told: list[list[Event]]) -> list[Step | None]:
    """By sentences, since one run may go on with an event that another has ended.

    A run that only leaves that sentence out is marked at the event that lacks it.
    """
    lines = [[(each, event.steps[0]) for event in own for each in event.sentences] for own in told]
    for place, alike in enumerate(zip_longest(*lines, fillvalue=(None, None))):
        if len({sentence for sentence, _step in alike}) == 1:
            continue
        going_on = [
            [sentence for sentence, _step in own[place + 1 :]]
            for own in lines
            if 0 < place < len(own) and own[place][1] is own[place - 1][1]
        ]
        return [
            own[place - 1][1]
            if any(sentence is None or sentence in rest for rest in going_on)
            else step
            for own, (sentence, step) in zip(lines, alike, strict=True)
        ]
    return [None for _run in told]
