"""Checks a name that a user typed, and suggests the nearest one that is known."""

from collections.abc import Iterable
from difflib import get_close_matches


class UnknownName(ValueError):
    """A name that means nothing here. The message suggests the nearest one that does."""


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
