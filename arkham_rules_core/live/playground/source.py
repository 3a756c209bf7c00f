"""The text in the editor: what stands between the fences of a scenario's block."""

import re

from arkham_rules_core.scenarios import Scenario
from arkham_rules_core.scenarios.scenario import Setting

WHOLE = 0
"""The line of a problem that belongs to no one statement."""


def options_of(scenario: Scenario) -> str:
    """The lines to put before its source."""
    options = {
        "vary": ", ".join(f"{name} {_written(values)}" for name, values in scenario.vary.items()),
        "compare": scenario.compare,
        "ruleset": scenario.ruleset,
    }
    lines = "".join(f":{name}: {value}\n" for name, value in options.items() if value)
    return lines and f"{lines}\n"


def _written(values: tuple[Setting, ...]) -> str:
    numbers = [each for each in values if type(each) is int]
    if numbers and values == tuple(range(numbers[0], numbers[0] + len(numbers))):
        return f"{numbers[0]}..{numbers[-1]}"
    return "|".join(map(str, values))


def read(text: str) -> Scenario:
    """Its lines are numbered as in the editor."""
    lines = text.splitlines()
    options: dict[str, str] = {}
    used = 0
    while used < len(lines) and (option := re.fullmatch(r"\s*:([\w-]+):(.*)", lines[used])):
        options[option[1]] = option[2].strip()
        used += 1
    source = "\n".join(lines[used:]).rstrip()
    return Scenario.parse("edited", source, options, line=WHOLE, source_line=used + 1)
