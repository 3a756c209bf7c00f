"""How the control for a varied name is worded."""

from arkham_rules_core.language.messages import Message, Value, say
from arkham_rules_core.scenarios import Scenario
from arkham_rules_core.scenarios.scenario import Setting

from . import board_labels, card_labels

LABELS = {"board-game": board_labels.LABELS, "card-game": card_labels.LABELS}
_SIGNED = ("modifier", "elder_sign", "token", "first_token", "second_token")


def label_of(scenario: Scenario, name: str) -> Message:
    """A user's own scenario may vary any name."""
    return LABELS.get(scenario.game or "", {}).get(name) or say(name.replace("_", " "))


def options_of(scenario: Scenario, name: str) -> dict[Setting, Value]:
    template = "{value:+}" if name in _SIGNED else "{value}"
    return {each: say(template, value=each) for each in scenario.vary[name]}
