"""What a runner gives to the tables that a scenario makes, where they set nothing themselves.

A scenario is ordinary Python: it imports `Table` itself, or lets `Game` make one, and may play in
the same statement. So the runner has no call to which it could pass a ruleset or a reader's
answers, and a context variable carries them. They are only defaults: a table's own always stand.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .table import Question, Table


@dataclass
class TableDefaults:
    readings: Mapping[str, str] = field(default_factory=dict)
    ask: Callable[[Question], object] | None = None
    lenient: bool = False
    """Drop scripted answers that do not fit, as in a reader's variation."""
    tables: list[Table] = field(default_factory=list)
    """Those made under these defaults, for the runner to inspect."""

    @contextmanager
    def applied(self) -> Iterator[None]:
        token = _in_force.set(self)
        try:
            yield
        finally:
            _in_force.reset(token)


_in_force: ContextVar[TableDefaults] = ContextVar("table defaults")


def defaults_in_force() -> TableDefaults:
    return _in_force.get(TableDefaults())
