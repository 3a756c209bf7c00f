"""The judge of `arkham-rules check`, on the games as they are now imported."""

from collections.abc import Callable
from importlib import import_module

from arkham_rules_core.scenarios import Failure, Scenario


def checker() -> Callable[[Scenario], list[Failure]]:
    """`check`, without the copy of the game that only a page needs."""
    fresh = import_module("arkham_rules_core.scenarios")

    def check(scenario: Scenario) -> list[Failure]:
        # Importing again made a new `Scenario` class, and `check` takes no other.
        scenario = fresh.Scenario(**vars(scenario))
        runs = [fresh.run(scenario, None, each, snapshot=False) for each in scenario.readings]
        return fresh.check(scenario, runs)

    return check
