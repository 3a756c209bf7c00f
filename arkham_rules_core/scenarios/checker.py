"""Checks scenarios in other processes, so that none can hang or change this one, or the next."""

import json
import os
import subprocess
import sys
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from time import monotonic
from typing import Self

from .judge import Failure, quoted
from .scenario import Scenario

SECONDS = 10
CAN_FORK = hasattr(os, "fork")
_MOST_WAITING = 8


class CheckerError(RuntimeError):
    """The process that runs scenarios would not start."""


class Checker:
    """Use it in a `with`. Each scenario has a process of its own.

    With `fork`, that is a copy of one worker. Without, it is a new worker, and the next few load
    the library meanwhile, one on each core.
    """

    def __init__(self, seconds: float = SECONDS, *, fork: bool = CAN_FORK) -> None:
        self._seconds = seconds
        self._fork = fork
        self._worker: subprocess.Popen[bytes] | None = None
        self._waiting: deque[subprocess.Popen[bytes]] = deque()
        self.warnings: list[Failure] = []
        """What the scenarios so far have warned of, such as card text that is not applied."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._stop()
        while self._waiting:
            self._end(self._waiting.pop())

    def check(self, scenario: Scenario) -> list[Failure]:
        """As `check`, with the steps that led to each failure, and within the time limit."""
        return self._ask(scenario, {})[1]

    def tell(
        self, scenario: Scenario, language: str, rules: Mapping[str, tuple[str, str]]
    ) -> tuple[str, list[Failure]]:
        """Also its story as HTML, if it passes and has a game. `rules`: addresses and titles."""
        return self._ask(scenario, {"language": language, "rules": rules})

    def _ask(self, scenario: Scenario, telling: dict[str, object]) -> tuple[str, list[Failure]]:
        worker = self._worker or self._next_worker()
        assert worker.stdin and worker.stdout
        started, line, cause, result = monotonic(), scenario.line, None, None
        with suppress(OSError):  # If it has ended, there is no reply, which is reported below.
            worker.stdin.write(f"{json.dumps([scenario.as_json(), telling])}\n".encode())
            worker.stdin.flush()
        for reply in map(json.loads, worker.stdout):
            match reply:
                case {"line": reached}:
                    line = reached
                case {"warning": warning}:
                    self.warnings.append(Failure(scenario.path, line, warning))
                case {"failures": failures, "story": story}:
                    result = story, [Failure(scenario.path, *each) for each in failures]
                case {"crash": crash}:
                    cause = f"The scenario could not go on from here. {crash}"
                case {"ended": True}:
                    break
        else:
            self._stop()
        if result:
            return result
        cause = cause or self._why_it_ended(monotonic() - started)
        source = [quoted(each) for each in scenario.statements if each.line == line]
        return "", [Failure(scenario.path, line, "\n".join([*source, cause]))]

    def _why_it_ended(self, elapsed: float) -> str:
        if elapsed < self._seconds - 0.05:  # Two clocks may differ by a tick.
            return "Python ended here. A scenario may not exit, or use up the memory."
        return (
            f"Stopped here: the scenario ran past the time limit of {self._seconds:g} s. "
            "Look for an endless loop, or raise the limit with --timeout."
        )

    def _next_worker(self) -> subprocess.Popen[bytes]:
        wanted = 1 if self._fork else min(os.cpu_count() or 1, _MOST_WAITING)
        while len(self._waiting) < wanted:
            self._waiting.append(self._start())
        self._worker = worker = self._waiting.popleft()
        assert worker.stdout and worker.stderr
        if not any(b'{"ready": true}' in line for line in worker.stdout):
            cause = worker.stderr.read().decode(errors="replace").strip().rpartition("\n")[2]
            raise CheckerError(f"Cannot start Python to run the scenarios. {cause}")
        return worker

    def _start(self) -> subprocess.Popen[bytes]:
        # With -P, a file such as random.py in the current folder does not replace Python's own.
        command = [sys.executable, "-P", "-m", f"{__package__}.checker_process"]
        command += [str(self._seconds), "fork" if self._fork else "once"]
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        pipe = subprocess.PIPE
        # A worker that forks must outlive a signal to this process group, to end its copy.
        return subprocess.Popen(
            command,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            env=environment,
            start_new_session=self._fork,
        )

    def _stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            self._end(worker)

    def _end(self, worker: subprocess.Popen[bytes]) -> None:
        with suppress(OSError), worker:  # This closes its input, and waits for it.
            if not self._fork:
                worker.kill()
