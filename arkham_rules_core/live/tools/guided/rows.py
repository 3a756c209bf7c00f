"""A value under its label, for where there is no room for a sentence."""

from arkham_rules_core.language.messages import Message, Value, _, say


def stated(label: Value, value: object) -> Message:
    return say(_("{label}: {value}"), label=label, value=value)
