"""A game's state as plain values, and which of them a situation or a result has to tell."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from arkham_rules_core.engine.pieces import Piece
from arkham_rules_core.language.messages import Message, Plural, Value, freeze, say

TABLE = 0
"""Stands in for a serial, for the facts that belong to no piece."""


class Facts(NamedTuple):
    """The state of one piece, or of the rest of the table."""

    serial: int
    name: str
    values: Mapping[str, Value]
    given: frozenset[str]
    """Those that belong to the situation. Any value that changes belongs to the result."""

    def with_values(self, values: Mapping[str, object], *, given: bool | None = None) -> "Facts":
        """They belong to the situation if `given`, or by default if they are not zero or empty."""
        frozen = {name: freeze(value) for name, value in values.items()}
        shown = {name for name, value in frozen.items() if (value if given is None else given)}
        return self._replace(values={**self.values, **frozen}, given=self.given | shown)


def facts_of(piece: Piece, attributes: Iterable[str], name: str = "") -> Facts:
    """An attribute belongs to the situation if it was passed in, or is not the default."""
    values, given = {}, set()
    for attribute in attributes:
        value = getattr(piece, attribute)
        default = getattr(type(piece), attribute, value)
        values[attribute] = freeze(value)
        if attribute in piece.given or not (isinstance(default, property) or value == default):
            given.add(attribute)
    return Facts(piece.serial, name or getattr(piece, "name", ""), values, frozenset(given))


@dataclass(frozen=True)
class Telling:
    """What there is to say of some facts: those that are given, or else those that changed."""

    facts: Facts
    earlier: Mapping[str, Value] | None = None
    """For a result, the values in the situation."""

    @property
    def is_result(self) -> bool:
        return self.earlier is not None

    def __contains__(self, name: str) -> bool:
        if name not in self.facts.values:
            return False
        if self.is_result:
            return (self.old(name) or None) != (self[name] or None)
        return name in self.facts.given

    def __getitem__(self, name: str) -> Any:
        return self.facts.values[name]

    def get(self, name: str) -> Any:
        """The value if it is to be told, or else `None`."""
        if name not in self:
            return None
        return self[name]

    def old(self, name: str) -> Any:
        return (self.earlier or {}).get(name)

    def say(self, stated: str | Plural, changed: str | Plural, /, **values: object) -> Message:
        """One wording for a situation and one for a result. Both can name the piece as {who}."""
        return say(changed if self.is_result else stated, who=self.facts.name, **values)


def tellings(before: Iterable[Facts], after: Iterable[Facts]) -> list[Telling]:
    """A piece keeps the name that it had in the situation, such as "ghoul#2"."""
    earlier = {each.serial: each for each in before}
    return [
        Telling(each._replace(name=old.name), old.values)
        if (old := earlier.get(each.serial))
        else Telling(each, {})
        for each in after
    ]
