"""A game's state as labelled values, from which a page shows the situation and the result."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple, Self

from arkham_rules_core.language.messages import Message, Value, freeze, say

_serials = count(1)
_UNCHANGING = {int, bool, str, frozenset, type(None)}


class Piece:
    """Something on the table. It remembers which of its values the setup passed in."""

    given: frozenset[str]
    serial: int
    """The same for a piece and for its copy in an earlier snapshot of the game."""
    home = 0
    """The serial of the last game that it was in, if any."""

    def __new__(cls, *_args: object, **keywords: object) -> Self:
        piece = super().__new__(cls)
        piece.given = frozenset(keywords)
        piece.serial = next(_serials)
        return piece

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Several times as fast as the default, which a live example would wait for."""
        twin = memo[id(self)] = object.__new__(type(self))
        vars(twin).update(
            {
                name: value if type(value) in _UNCHANGING else deepcopy(value, memo)
                for name, value in vars(self).items()
            }
        )
        return twin


class Fact(NamedTuple):
    label: Message
    """Empty for a value that speaks for itself."""
    value: Value
    given: bool
    """Whether it belongs to the situation. Any fact that changes belongs to the result."""
    subject: Value = None
    serial: int = 0
    printed: bool = False
    """Printed on a card, so that it is never part of the result."""


_label = lru_cache(1024)(say)


def fact(label: str, value: object, *, given: bool, of: Piece | None = None) -> Fact:
    return Fact(_label(label), freeze(value), given, freeze(of), of.serial if of else 0)


def describe(piece: Piece, labels: Mapping[str, str], *, named: bool = True) -> Iterator[Fact]:
    """A fact for each attribute in `labels`, given if it was passed in or is not the default."""
    subject, serial = (freeze(piece), piece.serial) if named else (None, 0)
    for name, label in labels.items():
        value = getattr(piece, name)
        default = getattr(type(piece), name, value)
        changed = not isinstance(default, property) and value != default
        yield Fact(_label(label), freeze(value), name in piece.given or changed, subject, serial)
