"""Builds HTML and SVG. Any plain string is escaped, so a user's text stays text."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

_escape = lru_cache(4096)(escape)


class Markup(str):
    """Text that is already markup."""

    __slots__ = ()


def join(children: Iterable[str]) -> Markup:
    parts = [each if isinstance(each, Markup) else _escape(each) for each in children]
    return Markup("".join(parts))


def tag(name: str, /, *children: str, **attributes: str | float) -> Markup:
    """`class_` and `aria_label` stand for `class` and `aria-label`."""
    written = "".join([_attribute(key, value) for key, value in attributes.items()])
    if name == "input":
        return Markup(f"<input{written}>")
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


@lru_cache(4096)
def _attribute(key: str, value: str | float) -> str:
    written = escape(value) if isinstance(value, str) else f"{round(value, 1):g}"
    return f' {key.rstrip("_").replace("_", "-")}="{written}"'
