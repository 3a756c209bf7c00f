"""Checks on the numbers and pieces that a user passes."""

from collections.abc import Iterable


class BadArgument(ValueError, TypeError):
    """An argument of the wrong kind, a negative count, or a piece of another game."""


class MissingValue(ValueError):
    """A card prints something that is not a number, such as X. `names` are the values to pass."""

    def __init__(self, message: str, names: list[str]) -> None:
        super().__init__(message)
        self.names = names


def check_counts(**counts: object) -> None:
    """Refuse anything but a whole number of 0 or more."""
    for name, count in counts.items():
        if not isinstance(count, int) or count < 0:
            raise ValueError(f"{name} must be a whole number, 0 or more, but it is {count!r}.")


def check_distinct(kind: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if name in seen:
            raise ValueError(f'Two {kind} are named "{name}". Give each its own name.')
        seen.add(name)


def check_member(investigator: object, investigators: Iterable[object]) -> None:
    if investigator not in investigators:
        name = getattr(investigator, "name", investigator)
        raise ValueError(
            f'"{name}" is not one of the Investigator objects that this Game was given.'
        )
