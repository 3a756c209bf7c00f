"""Keeps what edited code prints to a size that a phone can hold and show."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr
from io import StringIO

from ...scenarios import runner

MOST_PRINTED = 10_000
_MOST_SHOWN = 2_000
_MOST_LINES = 20


class TooMuchOutput(Exception):
    """A statement has printed more than `MOST_PRINTED` characters."""


class _Capped(StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            raise TooMuchOutput
        return super().write(text)


@contextmanager
def capped() -> Iterator[None]:
    """Meanwhile, the runner collects each statement's output in a buffer that can fill up."""
    vars(runner)["StringIO"] = _Capped
    try:
        with redirect_stderr(_Capped()):
            yield
    finally:
        vars(runner)["StringIO"] = StringIO


def clipped(text: str) -> str:
    start = "\n".join(text[:_MOST_SHOWN].split("\n")[:_MOST_LINES])
    return text if start == text else f"{start}…"
