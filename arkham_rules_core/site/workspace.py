"""A temporary folder and the programs that work in it, none of which outlives the command."""

import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from tempfile import TemporaryDirectory
from types import FrameType
from typing import Self

from . import sweeper


class Workspace:
    """Use it in a `with`. A second process clears up, since a killed one cannot."""

    def __init__(self, within: Path | None = None) -> None:
        self._temporary = TemporaryDirectory(prefix="arkham-rules-", dir=within)
        self.folder = Path(self._temporary.name)
        self._running: list[Popen[str]] = []
        self._sweeper = Popen(
            [sys.executable, "-I", "-S", sweeper.__file__, self.folder],
            stdin=PIPE,
            stdout=DEVNULL,
            stderr=DEVNULL,
            text=True,
            start_new_session=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._sweeper.communicate()
        for process in self._running:
            with process:
                process.kill()
        self._temporary.cleanup()

    def start(self, command: Sequence[str | Path], cwd: Path | None = None) -> Popen[str]:
        """In a process group of its own, so that whatever it starts is ended with it."""
        process = Popen(
            command,
            cwd=cwd,
            stdin=DEVNULL,
            stdout=DEVNULL,
            stderr=PIPE,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "PYTHONUTF8": "1", "TMPDIR": str(self.folder)},
            start_new_session=True,
        )
        self._running.append(process)
        self._tell_sweeper()
        return process

    def finish(self, process: Popen[str]) -> str:
        """Wait for it to end, and return its errors and warnings."""
        errors = process.communicate()[1]
        self._running.remove(process)
        self._tell_sweeper()
        return errors.strip()

    def _tell_sweeper(self) -> None:
        print(*(each.pid for each in self._running), file=self._sweeper.stdin, flush=True)


@contextmanager
def stopping_cleanly() -> Iterator[None]:
    """SIGTERM and SIGHUP undo unfinished work as Ctrl+C does, and only then end the process."""
    received: list[int] = []

    def stop(number: int, _frame: FrameType | None) -> None:
        if not received:  # A second signal must not cut the undoing short.
            received.append(number)
            sys.exit(128 + number)

    # One that is ignored, as under nohup, stays so.
    fatal = [
        each
        for each in signal.Signals
        if each.name in ("SIGTERM", "SIGHUP") and signal.getsignal(each) == signal.SIG_DFL
    ]
    try:
        for each in fatal:
            signal.signal(each, stop)
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)
        if received:
            signal.raise_signal(received[0])
