"""What an annotation expects of a value, as a quick test and in words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from inspect import signature
from types import FunctionType, NoneType, UnionType
from typing import Annotated, Any, TypeAlias, Union, get_args, get_origin

Signed: TypeAlias = Annotated[int, "Signed"]
"""A whole number that may be below 0, such as a modifier. A plain `int` is a count."""
Bounded: TypeAlias = Annotated[int, "Bounded"]
"""A number that the function itself holds to stated limits, with an error of its own."""


@dataclass(frozen=True)
class Expectation:
    wanted: str
    fits: Callable[[Any], bool]
    each: "Expectation | None" = None
    """For a list or a dict, what each item or value must be."""
    hint: str = ""

    def objection(self, value: object) -> str:
        """Why `value` does not fit, and what to pass."""
        found, hint = f"it is {_shown(value)}", self.hint
        if self.each and isinstance(value, list | tuple | Mapping):
            items = value.values() if isinstance(value, Mapping) else value
            if wrong := [item for item in items if not self.each.fits(item)]:
                found, hint = f"it holds {_shown(wrong[0])}", hint or self.each.hint
        if self.fits([value]):
            hint = f"Write [{value!r}]." if isinstance(value, str) else "Put it in a list."
        return f"must be {self.wanted}, but {found}. {hint}".rstrip()


_ANYTHING = Expectation("anything", lambda _value: True)
_PLAIN: dict[object, Expectation] = {
    int: Expectation("a whole number, 0 or more", lambda value: type(value) is int and value >= 0),
    Signed: Expectation("a whole number", lambda value: type(value) is int),
    Fraction: Expectation(
        "a Fraction, 0 or more", lambda value: isinstance(value, Fraction) and value >= 0
    ),
    bool: Expectation("True or False", lambda value: type(value) is bool),
    str: Expectation("a text", lambda value: isinstance(value, str)),
    NoneType: Expectation("None", lambda value: value is None),
    object: _ANYTHING,
    Bounded: _ANYTHING,
}


def expectation(annotation: Any) -> Expectation:
    """`Annotated[Prey, "Make one with…"]` adds that hint to the objection."""
    origin, parts = get_origin(annotation), get_args(annotation)
    if annotation in _PLAIN:
        return _PLAIN[annotation]
    if origin is Annotated:
        return replace(expectation(parts[0]), hint=parts[1])
    if origin in (Union, UnionType):
        return _any_of([expectation(part) for part in parts])
    if origin in (list, tuple, Sequence, Iterable):
        return _list_of(expectation(parts[0]), list if origin is list else (list, tuple))
    if origin is Mapping:
        return _dict_of(expectation(parts[0]), expectation(parts[1]))
    if origin is Callable:
        count = len(parts[0])
        wanted = f"a function that takes {count} argument{'' if count == 1 else 's'}"
        return Expectation(wanted, lambda value: _takes(value, count))
    kind = origin or annotation
    return Expectation(_kind(kind), lambda value: isinstance(value, kind))


def _any_of(options: list[Expectation]) -> Expectation:
    return Expectation(
        ", or ".join(option.wanted for option in options),
        lambda value: any(option.fits(value) for option in options),
        next((option.each for option in options if option.each), None),
        "".join(option.hint for option in options),
    )


def _list_of(each: Expectation, kinds: Any) -> Expectation:
    def fits(value: Any) -> bool:
        return isinstance(value, kinds) and all(map(each.fits, value))

    return Expectation(f"a list (each item {each.wanted})", fits, each)


def _dict_of(key: Expectation, each: Expectation) -> Expectation:
    def fits(value: object) -> bool:
        if not isinstance(value, Mapping):
            return False
        return all(map(key.fits, value)) and all(map(each.fits, value.values()))

    return Expectation(f"a dict (each key {key.wanted}, each value {each.wanted})", fits, each)


def _takes(function: Any, count: int) -> bool:
    if isinstance(function, FunctionType):
        code = function.__code__
        if code.co_argcount == count and not code.co_kwonlyargcount:
            return True  # The usual case, for which `signature` is slow.
    try:
        signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # Some built-in functions do not say what they take.
        pass
    return True


def _kind(kind: type) -> str:
    """Both games have an `Investigator`, so a class is named with its game."""
    name = vars(kind).get("DESCRIBED_AS", kind.__name__)
    if game := next((part for part in kind.__module__.split(".") if part.endswith("_game")), ""):
        return f"the {game.replace('_', ' ')}'s {name}"
    return f"{'an' if name[0] in 'AEIOUaeiou' else 'a'} {name}"


def _shown(value: object) -> str:
    if isinstance(value, FunctionType):
        return f"the function {value.__name__}{signature(value)}"
    if isinstance(name := getattr(value, "name", None), str):
        return f'{_kind(type(value))} "{name}"'
    if isinstance(value, list | tuple | dict | set) and len(repr(value)) > 60:
        return _kind(type(value))
    if value is None or isinstance(value, str | bytes | int | float | list | tuple | dict | set):
        return repr(value)
    return str(value) if isinstance(value, Fraction) else _kind(type(value))
