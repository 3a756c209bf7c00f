"""Reads what a house page says of itself: its title, its language, and whether it is a draft."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

import yaml

from arkham_rules_core.scenarios.markdown.text_files import UnreadablePage

_CLOSING = {"---": ("---", "..."), "+++": ("+++",)}
_YES_OR_NO = dict.fromkeys(("true", "yes", "on", "1"), True)
_YES_OR_NO |= dict.fromkeys(("false", "no", "off", "0"), False)
_HOLDS_BACK = {"draft": True, "published": False, "publish": False}
_DRAFTS = "_drafts"  # Jekyll and Hexo publish nothing from this folder.
_TEXTS = ("title", "lang")
_FORM = (
    'Write each line as name: value, with quotes around a value that holds ": ". '
    "For a divider at the top of a page, write *** in place of ---."
)
_Entry = tuple[str, str | None, int]
"""A name, its value unless that is a list or a table, and its line."""


@dataclass(frozen=True)
class FrontMatter:
    lines: int = 0
    """How many of the page's lines it takes."""
    title: str = ""
    lang: str = ""
    draft: bool = False


class _Fault(Exception):
    """Its arguments are a line, and what is wrong there."""


def front_matter(text: str, path: Path) -> FrontMatter:
    """Whatever is in doubt is an error, since a draft must not be published by mistake."""
    if _DRAFTS in path.parent.parts:
        return FrontMatter(draft=True)
    try:
        return _read([line.rstrip() for line in text.expandtabs(4).split("\n")])
    except _Fault as fault:
        line, cause = fault.args
        raise UnreadablePage(f"{path}:{line}: the front matter {cause}", line) from None


def _read(lines: list[str]) -> FrontMatter:
    first = next((place for place, line in enumerate(lines) if line), 0)
    # A byte order mark that an editor has garbled must not hide a draft.
    if (mark := _mark(re.sub(r"^[^!-~]+", "", lines[first]))) not in _CLOSING:
        return FrontMatter()
    rest = range(first + 1, len(lines))
    last = next((place for place in rest if _mark(lines[place]) in _CLOSING[mark]), None)
    if last is None:
        raise _Fault(first + 1, f"is never closed. End it with {mark}. For a divider, write ***.")
    # With empty lines before it, so that the parser counts lines as the editor does.
    source = "\n" * (first + 1) + "\n".join(lines[first + 1 : last])
    try:
        entries = _yaml(source) if mark == "---" else _toml(source, first + 1)
    except RecursionError:
        raise _Fault(first + 1, "is nested too deeply.") from None
    said: dict[str, str] = {}
    draft = False
    for written, value, line in entries:
        name = written.strip().lower()
        if name == "status" and value and value.lower() == "draft":
            draft = True
        if name not in (*_TEXTS, *_HOLDS_BACK):
            continue
        if value is None:
            raise _Fault(line, f'gives "{name}" a list or a table. Give it one value, in quotes.')
        if said.setdefault(name, value := " ".join(value.split())) != value:
            raise _Fault(line, f'gives "{name}" two values. Remove one.')
        if name in _HOLDS_BACK and _holds_back(name, value, line):
            draft = True
    return FrontMatter(last + 1, said.get("title", ""), said.get("lang", ""), draft)


def _mark(line: str) -> str:
    return "---" if line.startswith("---") and not line.strip("-") else line


def _holds_back(name: str, value: str, line: int) -> bool:
    if value.lower() in _YES_OR_NO:
        return _YES_OR_NO[value.lower()] is _HOLDS_BACK[name]
    if name == "published" and re.match(r"\d{4}-\d\d-\d\d", value):  # The date on which it was.
        return False
    raise _Fault(line, f'gives "{name}" the value "{value}". Write true or false.')


def _yaml(source: str) -> list[_Entry]:
    """From its nodes, which keep their lines, a repeated name, and `lang: no` as text."""
    try:
        top = yaml.compose(source, yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        place = error.context_mark or error.problem_mark
        cause = f"is not valid YAML: {error.problem}. {_FORM}"
        raise _Fault(place.line + 1 if place else 1, cause) from None
    except yaml.YAMLError:
        raise _Fault(1, "holds a control character. Remove it.") from None
    if top is None:
        return []
    if not isinstance(top, yaml.MappingNode):
        raise _Fault(top.start_mark.line + 1, f"is not a list of names and values. {_FORM}")
    return [
        (_text(name) or "", _text(value), name.start_mark.line + 1) for name, value in top.value
    ]


def _text(node: yaml.Node) -> str | None:
    return str(node.value) if isinstance(node, yaml.ScalarNode) else None


def _toml(source: str, line: int) -> list[_Entry]:
    try:
        said = tomllib.loads(source)
    except tomllib.TOMLDecodeError as error:
        raise _Fault(line, f"is not valid TOML: {error}. Write name = value.") from None
    return [
        (name, None if isinstance(value, list | dict) else str(value), line)
        for name, value in said.items()
    ]
