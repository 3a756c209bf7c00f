"""What every piece has, so that a page can tell the situation and what became of it."""

from copy import deepcopy
from itertools import count
from typing import Any, Self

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
