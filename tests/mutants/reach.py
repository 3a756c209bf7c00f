"""Which scenarios run which lines of the rules."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time
from types import FrameType

from arkham_rules_core.scenarios import Scenario

from .judging import checker
from .loading import forget_cached, import_again
from .scope import GAMES, ROOT, rule_modules

Line = tuple[str, int]


class Reach:
    def __init__(self, scenarios: list[Scenario]) -> None:
        self._paths = {str(each): each.relative_to(ROOT).as_posix() for each in rule_modules()}
        with self._traced() as self.at_import:
            for game in GAMES:
                import_again(game)
        check = checker()
        self.by_line: dict[Line, set[str]] = defaultdict(set)
        self.seconds: dict[str, float] = {}
        """What each scenario costs, traced."""
        for scenario in scenarios:
            forget_cached()
            started = process_time()
            with self._traced() as lines:
                failures, _crashed = check(scenario)
            if failures:
                raise ValueError(f"A scenario fails with no mutant.\n{failures[0]}")
            self.seconds[scenario.id] = process_time() - started
            for line in lines:
                self.by_line[line].add(scenario.id)

    def scenarios(self, path: str, lines: range) -> set[str]:
        return {id for line in lines for id in self.by_line.get((path, line), ())}

    @contextmanager
    def _traced(self) -> Iterator[set[Line]]:
        lines: set[Line] = set()

        def trace(frame: FrameType, event: str, _argument: object) -> object:
            path = self._paths.get(frame.f_code.co_filename)
            if path and event == "line":
                lines.add((path, frame.f_lineno))
            return trace if path else None

        sys.settrace(trace)
        try:
            yield lines
        finally:
            sys.settrace(None)
