"""Tries each mutant in a fork of one warm process, until a scenario comes to a wrong result."""

import ast
import gc
import os
import resource
import signal
import traceback
import warnings
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache

from arkham_rules_core.scenarios import Scenario

from .judging import checker
from .loading import import_again, live_functions, swap_function
from .mutant import Catch, Mutant, function_around, lines_around
from .reach import Reach
from .scope import ROOT

AT_IMPORT = "(import)"
"""Stands for the scenario when the mutant cannot be imported, so that all of them would fail."""
_MOST_MEMORY = 2 << 30
_SURVIVED, _CAUGHT, _CRASHED, _BROKEN = range(4)


@cache
def _tree(path: str) -> ast.Module:
    return ast.parse((ROOT / path).read_text("utf-8"))


class Trials:
    def __init__(self, scenarios: list[Scenario]) -> None:
        self._scenarios = {each.id: each for each in scenarios}
        self._games = {each.id: each.game for each in scenarios}
        self._reach = Reach(scenarios)
        self._check = checker()
        self._catches: dict[str, Counter[str]] = defaultdict(Counter)
        self._last = ""
        live_functions()
        gc.freeze()

    def catch(
        self, mutant: Mutant, *, first: str | None = None, skip: Collection[str] = ()
    ) -> Catch | None:
        """How this mutant fails a scenario, if it does."""
        function = function_around(_tree(mutant.path), mutant.position)
        if function and not self._runs_at_import(mutant.path, function):
            ids = self._reach.scenarios(mutant.path, lines_around(function, mutant.position))
        else:
            function, other = None, {"board_game": "card-game", "card_game": "board-game"}
            ids = {id for id, game in self._games.items() if game != other[mutant.game]}
        catches, seconds = self._catches[mutant.path], self._reach.seconds
        order = sorted(
            ids.difference(skip),
            key=lambda id: (id != first, id != self._last, -catches[id], seconds[id]),
        )
        catch = self._in_a_fork(mutant, function, order) if order else None
        if catch and not catch.crashed:
            catches[catch.scenario] += 1
            self._last = catch.scenario
        return catch

    def _runs_at_import(self, path: str, function: ast.FunctionDef) -> bool:
        lines = range(function.body[0].lineno, (function.end_lineno or 0) + 1)
        return any((path, line) in self._reach.at_import for line in lines)

    def _in_a_fork(
        self, mutant: Mutant, function: ast.FunctionDef | None, order: list[str]
    ) -> Catch | None:
        reader, writer = os.pipe()
        if not (child := os.fork()):
            status = _BROKEN
            try:
                status = self._try(mutant, function, order, writer)
            except Exception:
                traceback.print_exc()
            finally:
                os._exit(status)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            started = pipe.read().split()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        if status not in (_SURVIVED, _CAUGHT, _CRASHED, -signal.SIGPROF):
            raise RuntimeError(f"The trial broke down, with status {status}: {mutant}")
        return None if status == _SURVIVED else Catch(started[-1], crashed=status != _CAUGHT)

    def _try(
        self, mutant: Mutant, function: ast.FunctionDef | None, order: list[str], progress: int
    ) -> int:
        def start(name: str, seconds: float) -> None:
            """SIGPROF ends an endless loop. It counts processor time, so load changes nothing."""
            os.write(progress, f"{name}\n".encode())
            signal.setitimer(signal.ITIMER_PROF, seconds)

        gc.disable()
        warnings.simplefilter("ignore", SyntaxWarning)  # For `is` in place of `==`.
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
        check = self._check
        if not (function and _swapped(mutant, function)):
            start(AT_IMPORT, 10)
            try:
                import_again(mutant.game, mutant)
            except Exception:
                return _CRASHED
            check = checker()
        crashed_in = None
        for id in order:
            start(id, 0.5 + 5 * self._reach.seconds[id])
            try:
                failures, only_crashes = check(self._scenarios[id])
            except Exception:  # The mutant broke the summary, and `check` would stop there too.
                crashed_in = id
                continue
            if not only_crashes:
                return _CAUGHT
            if failures:  # Another scenario may yet come to a wrong result.
                crashed_in = id
        if crashed_in:
            start(crashed_in, 0)
        return _CRASHED if crashed_in else _SURVIVED


def _swapped(mutant: Mutant, function: ast.FunctionDef) -> bool:
    first_line = min(each.lineno for each in [function, *function.decorator_list])
    return swap_function(mutant.path, mutant.source(), first_line, function.name)
