"""The core's facts about a piece, as one line of the screen."""

from collections.abc import Iterable

from arkham_rules_core.engine.facts import Fact
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.narration.story import Row


def stated(label: Value, value: object) -> Message:
    return say(_("{label}: {value}"), label=label, value=value)


def copies_of(piece: Value, count: int) -> Value:
    return say("{piece} \u00d7{count}", piece=piece, count=count) if count > 1 else piece


def row(subject: Value, facts: Iterable[Fact], *more: Message) -> Row:
    lines = (
        stated(each.label, each.value) if each.label.template else say("{value}", value=each.value)
        for each in facts
    )
    return Row(subject, (*lines, *more))
