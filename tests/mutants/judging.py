"""The judge of `arkham-rules check`, on the games as they are now imported."""

from collections.abc import Callable
from importlib import import_module

from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.table import Question
from arkham_rules_core.scenarios import Failure, Scenario


def checker() -> Callable[[Scenario], tuple[list[Failure], bool]]:
    """It gives a scenario's failures, and whether they are all crashes."""
    fresh = import_module("arkham_rules_core.scenarios")

    def check(scenario: Scenario) -> tuple[list[Failure], bool]:
        # Importing again made a new `Scenario` class, and `check` takes no other.
        scenario = fresh.Scenario(**vars(scenario))
        runs = [fresh.run(scenario, None, each, snapshot=False) for each in scenario.readings]
        failures = fresh.check(scenario, runs)
        crashes = {
            outcome.statement.line
            for run in runs
            for outcome in run.outcomes
            if outcome.error and not isinstance(outcome.error, IllegalMove | Question)
        }
        return failures, all(each.line in crashes for each in failures)

    return check
