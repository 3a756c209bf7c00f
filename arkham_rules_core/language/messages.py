"""Sentences with their values, kept apart until the reader's language is known."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeAlias

Value: TypeAlias = "int | str | Message | tuple[Value, ...] | None"
"""A frozen value. A string is a name: an id from the glossary, or else a user's own text."""


@dataclass(frozen=True)
class Plural:
    """A template whose form follows the value named `count`."""

    one: str
    many: str


@dataclass(frozen=True)
class Message:
    """An English template, such as "{monster} stays.", and the values for its fields."""

    template: str | Plural
    values: tuple[tuple[str, Value], ...] = ()


_FROZEN = (int, str, Message)


def _(text: str) -> str:
    """Mark a template for translation."""
    return text


def say(template: str | Plural, /, **values: object) -> Message:
    return Message(template, tuple([(name, freeze(value)) for name, value in values.items()]))


def freeze(value: object) -> Value:
    """Copy a value so that later play cannot change it. A piece or a card becomes its name."""
    if value is None or isinstance(value, _FROZEN):
        return value
    if isinstance(value, Iterable):
        return tuple(freeze(item) for item in value)
    if isinstance(name := getattr(value, "name", None), str):
        return name
    raise TypeError(f"Expected a whole number, a name or a list of those, but got {value!r}.")
