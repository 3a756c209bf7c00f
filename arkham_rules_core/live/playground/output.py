"""Keeps what edited code prints to a size that a phone can hold and show."""

from contextlib import AbstractContextManager, redirect_stderr

from arkham_rules_core.scenarios.capped_output import Capped

_MOST_SHOWN = 2_000
_MOST_LINES = 20


def capped() -> AbstractContextManager[object]:
    """The runner caps only standard output."""
    return redirect_stderr(Capped())


def clipped(text: str) -> str:
    start = "\n".join(text[:_MOST_SHOWN].split("\n")[:_MOST_LINES])
    return text if start == text else f"{start}…"
