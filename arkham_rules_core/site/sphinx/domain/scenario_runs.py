"""Keeps a scenario's runs from the reading of its page to the writing, so that it runs once."""

from arkham_rules_core.scenarios import Run, Scenario, run_all

# Not in Sphinx's environment, since a game may hold functions, which cannot be pickled.
_kept: dict[str, list[Run]] = {}


def run_and_keep(scenario: Scenario) -> list[Run]:
    _kept[scenario.id] = run_all(scenario)
    return _kept[scenario.id]


def runs_of(scenario: Scenario) -> list[Run]:
    """A rebuild has none for the pages that it did not read."""
    return _kept.pop(scenario.id, None) or run_all(scenario)
