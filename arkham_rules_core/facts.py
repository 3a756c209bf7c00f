"""A game's state as labelled values, from which a page shows the situation and the result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Self

from .messages import Message, Value, freeze, say

_serials = count(1)


class Piece:
    """Something on the table. It remembers which of its values the setup passed in."""

    given: frozenset[str]
    serial: int
    """The same for a piece and for its copy in an earlier snapshot of the game."""

    def __new__(cls, *_args: object, **keywords: object) -> Self:
        piece = super().__new__(cls)
        piece.given = frozenset(keywords)
        piece.serial = next(_serials)
        return piece


@dataclass(frozen=True)
class Fact:
    label: Message
    """Empty for a value that speaks for itself."""
    value: Value
    given: bool
    """Whether it belongs to the situation. Any fact that changes belongs to the result."""
    subject: Value = None
    serial: int = 0
    printed: bool = False
    """Printed on a card, so that it is never part of the result."""


def fact(label: str, value: object, *, given: bool, of: Piece | None = None) -> Fact:
    return Fact(say(label), freeze(value), given, freeze(of), of.serial if of else 0)


def describe(piece: Piece, labels: Mapping[str, str], *, named: bool = True) -> Iterator[Fact]:
    """A fact for each attribute in `labels`, given if it was passed in or is not the default."""
    for name, label in labels.items():
        value = getattr(piece, name)
        default = getattr(type(piece), name, value)
        changed = not isinstance(default, property) and value != default
        yield fact(label, value, given=name in piece.given or changed, of=piece if named else None)
