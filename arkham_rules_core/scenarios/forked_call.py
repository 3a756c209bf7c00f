"""Runs a function in a copy of this process, and ends whatever that copy starts."""

import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import NoReturn


@contextmanager
def copy_running(work: Callable[[], NoReturn], ended: Callable[[], None]) -> Iterator[None]:
    """`ended` is called once the copy has ended. Leaving the `with` ends it early."""
    if not (copy := os.fork()):
        os.setpgid(0, 0)
        work()
    with suppress(OSError):  # Both set the group, as either may run first.
        os.setpgid(copy, copy)

    def end_its_group() -> None:
        with suppress(OSError):  # Nothing is left in it.
            os.killpg(copy, signal.SIGKILL)

    def wait() -> None:
        os.waitpid(copy, 0)
        end_its_group()
        with suppress(OSError):  # No one is left to tell.
            ended()

    waiter = Thread(target=wait)
    waiter.start()
    try:
        yield
    finally:
        end_its_group()
        waiter.join()
