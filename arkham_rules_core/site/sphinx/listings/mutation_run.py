"""The result of the last `make mutants`, and whether it still describes this site."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, Self

from arkham_rules_core.scenarios import Scenario
from arkham_rules_core.site.paths import CONF, PACKAGE

RESULTS = CONF / "mutants.json"


class MutationRun(NamedTuple):
    tool: str
    day: date
    measured: str
    """The `fingerprint` at the time."""
    games: Mapping[str, Mapping[str, int]]
    """For each game: its "mutants", those "caught" by a wrong result, those that merely
    "crashed", and those set aside as "wording"."""
    sample_seed: int | None = None
    """None if every mutant was tried."""

    @classmethod
    def read(cls) -> Self:
        saved = json.loads(RESULTS.read_text("utf-8"))
        return cls(**{**saved, "day": date.fromisoformat(saved["day"])})

    def write(self) -> None:
        RESULTS.write_text(json.dumps(self._asdict(), indent=2, default=str) + "\n", "utf-8")


def digest(scenario: Scenario) -> str:
    """Of what a check runs. The scenario's place and the words around it do not count."""
    lines = [(each.source, each.expected, each.raises) for each in scenario.statements]
    return _short([scenario.compare, scenario.ruleset, lines])


def fingerprint(scenarios: Iterable[Scenario], package: Path = PACKAGE) -> str:
    """Changes with any scenario, the engine, and the code or data of either game."""
    files = {
        path.relative_to(package).as_posix(): path.read_text("utf-8")
        for pattern in ("*_game/**/*", "engine/*")
        for path in package.glob(pattern)
        if path.suffix in (".py", ".csv")
    }
    return _short([sorted(files.items()), sorted(map(digest, scenarios))])


def _short(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:12]
