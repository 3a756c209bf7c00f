"""Checks scenarios in another process, so that none can hang, end or write to this one."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Self

from .checking import Failure, quoted
from .scenario import Scenario

SECONDS = 10


class CheckerError(RuntimeError):
    """The process that runs scenarios would not start."""


class Checker:
    """Use it in a `with`. One process serves until a scenario ends it or changes the library."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._worker: subprocess.Popen[bytes] | None = None
        self.warnings: list[Failure] = []
        """What the scenarios so far have warned of, such as card text that is not applied."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._stop()

    def check(self, scenario: Scenario) -> list[Failure]:
        """As `check`, with the steps that led to each failure, and within the time limit."""
        return self._ask(scenario, {})[1]

    def tell(
        self, scenario: Scenario, language: str, rules: Mapping[str, tuple[str, str]]
    ) -> tuple[str, list[Failure]]:
        """Also its story as HTML, if it passes and has a game. `rules`: addresses and titles."""
        return self._ask(scenario, {"language": language, "rules": rules})

    def _ask(self, scenario: Scenario, telling: dict[str, object]) -> tuple[str, list[Failure]]:
        worker = self._worker or self._start()
        assert worker.stdin and worker.stdout
        started, line, cause = monotonic(), scenario.line, None
        with suppress(OSError):  # If it has ended, there is no reply, which is reported below.
            worker.stdin.write(f"{json.dumps([scenario.as_json(), telling])}\n".encode())
            worker.stdin.flush()
        for reply in map(json.loads, worker.stdout):
            if "failures" in reply:
                if reply["spent"]:
                    self._stop()
                return reply["story"], [Failure(scenario.path, *each) for each in reply["failures"]]
            if "crash" in reply:
                cause = f"The scenario could not go on from here. {reply['crash']}"
                break
            if "warning" in reply:
                self.warnings.append(Failure(scenario.path, line, reply["warning"]))
            else:
                line = reply["line"]
        cause = cause or self._why_it_ended(monotonic() - started)
        self._stop()
        source = [quoted(each) for each in scenario.statements if each.line == line]
        return "", [Failure(scenario.path, line, "\n".join([*source, cause]))]

    def _why_it_ended(self, elapsed: float) -> str:
        if elapsed < self._seconds - 0.05:  # Two clocks may differ by a tick.
            return "Python ended here. A scenario may not exit, or use up the memory."
        return (
            f"Stopped here: the scenario ran past the time limit of {self._seconds:g} s. "
            "Look for an endless loop, or raise the limit with --timeout."
        )

    def _start(self) -> subprocess.Popen[bytes]:
        # With -P, a file such as random.py in the current folder does not replace Python's own.
        command = [sys.executable, "-P", "-m", f"{__package__}.worker", str(self._seconds)]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = subprocess.PIPE
        self._worker = worker = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, env=environment
        )
        assert worker.stdout and worker.stderr
        if not any(b'{"ready": true}' in line for line in worker.stdout):
            cause = worker.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise CheckerError(f"Cannot start Python to run the scenarios. {cause}")
        return worker

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(OSError), worker:
                worker.kill()
