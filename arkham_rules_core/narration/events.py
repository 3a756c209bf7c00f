"""Gathers the core's steps into what a player would call one thing that happened."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.messages import Message, _, say

from .flow import Sentence, flowing


class Event(NamedTuple):
    steps: list[Step]
    sentences: list[Message]
    decides: bool = False

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(step.rule for step in self.steps))

    @property
    def refused(self) -> bool:
        return self.steps[0].refused


def step_text(step: Step) -> Message:
    """A refused choice says so itself."""
    if step.refused and step.kind != "refused-choice":
        return say(_("Not allowed: {reason}"), reason=step.message)
    return step.message


def events(steps: Iterable[Step], about: Collection[str] = ()) -> list[Event]:
    """An event whose steps are all quiet is left out, unless it applies a rule of `about`, or
    nothing else happened.
    """
    groups: list[list[Step]] = []
    for step in steps:
        if step.joins and groups and not groups[-1][0].refused:
            groups[-1].append(step)
        else:
            groups.append([step])
    all_quiet = all(step.quiet for group in groups for step in group)
    found = []
    for group in groups:
        told = [step for step in group if not step.quiet]
        told = told or [step for step in group if all_quiet or step.rule in about]
        if told:
            sentences = [Sentence(step.kind, step_text(step)) for step in told]
            found.append(Event(group, flowing(sentences)))
    return found
