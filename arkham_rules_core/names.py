"""Checks on the names and numbers that a user types."""

from collections.abc import Iterable
from difflib import get_close_matches


class UnknownName(ValueError):
    """A name that means nothing here. The message suggests the nearest one that does."""


class BadArgument(ValueError, TypeError):
    """An argument of the wrong kind, a negative count, or a piece of another game."""


class MissingValue(ValueError):
    """A card prints something that is not a number, such as X. `names` are the values to pass."""

    def __init__(self, message: str, names: list[str]) -> None:
        super().__init__(message)
        self.names = names


def known(kind: str, name: object, names: Iterable[str]) -> str:
    """Return `name` if it is one of `names`, or raise `UnknownName`."""
    if isinstance(names, dict) and isinstance(name, str) and name in names:
        return name  # Without a copy, as a large map is asked about each of its places.
    choices = list(names)
    if isinstance(name, str) and name in choices:
        return name
    raise UnknownName(f'Unknown {kind} "{name}". {suggestion(name, choices)}')


def suggestion(name: object, choices: list[str]) -> str:
    lowered = {choice.lower(): choice for choice in choices}
    if nearest := get_close_matches(str(name).lower(), lowered, n=1):
        return f'Did you mean "{lowered[nearest[0]]}"?'
    if not choices:
        return "There is none to choose from."
    return f"Choose from: {', '.join(choices[:12])}{', …' if choices[12:] else '.'}"


def known_if_given(kind: str, name: object, names: Iterable[str]) -> str | None:
    return None if name is None else known(kind, name, names)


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
