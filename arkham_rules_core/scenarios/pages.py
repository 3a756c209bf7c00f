"""Finds the scenarios in a MyST page, with the parser that Sphinx's own is built on."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from .checking import Failure
from .scenario import Scenario, ScenarioError

_MARKDOWN = MarkdownIt().use(colon_fence_plugin).use(front_matter_plugin)
_SHOWN_NOT_RUN = ("markdown", "md")


class UnreadablePage(ValueError):
    """A file that cannot be read as text."""


@dataclass
class Page:
    scenarios: list[Scenario] = field(default_factory=list)
    unreadable: list[Failure] = field(default_factory=list)
    """Blocks that look like scenarios and cannot be run. None is skipped in silence."""
    rulings: dict[str, list[Scenario]] = field(default_factory=dict)
    """The scenarios of each ruling, by the ruling's id."""


def read_page(path: Path) -> Page:
    try:
        data = path.read_bytes()
        wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except OSError as error:
        raise UnreadablePage(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise UnreadablePage(f"{path}:{line}: this is not UTF-8. Save the file as UTF-8.") from None
    if "\0" in text:
        raise UnreadablePage(f"{path} is not UTF-8 text. Save the file as UTF-8.")
    return parse_page(text, str(path))


def parse_page(text: str, path: str) -> Page:
    page = Page()
    _collect(page, text, path, 0)
    return page


def _collect(page: Page, text: str, path: str, offset: int) -> None:
    lines = re.split(r"\r\n?|\n", text)
    for token in _MARKDOWN.parse(text):
        if not token.map:
            continue
        line = offset + token.map[0] + 1
        directive = re.fullmatch(r"\{([\w:-]+)\}\s*(.*)", token.info.strip())
        if directive and directive[1] in ("scenario", "arkham:scenario"):
            try:
                page.scenarios.append(_scenario(directive[2], token.content, path, line))
            except ScenarioError as error:
                page.unreadable.append(Failure(path, error.line, str(error)))
        elif directive:
            earlier = len(page.scenarios)
            _collect(page, token.content, path, line)
            if directive[1] == "ruling" and (
                id := re.search(r"^:id: *(\S+)", token.content, re.MULTILINE)
            ):
                page.rulings[id[1]] = page.scenarios[earlier:]
        elif _looks_like_a_scenario(token, lines):
            message = "This block would not run. Open it with ```{scenario} an-id"
            page.unreadable.append(Failure(path, line, message))


def _looks_like_a_scenario(token: Token, lines: list[str]) -> bool:
    if token.type == "blockquote_open":  # Outside a fence, Markdown reads ">>>" as a quotation.
        return token.level == 0 and token.map is not None and ">>> " in lines[token.map[0]]
    has_prompt = re.search(r"^\s*>>>", token.content, re.MULTILINE)
    return bool(has_prompt) and token.info.strip() not in _SHOWN_NOT_RUN


def _scenario(id: str, content: str, path: str, line: int) -> Scenario:
    lines = content.splitlines()
    options: dict[str, str] = {}
    used = 0
    while used < len(lines) and (option := re.fullmatch(r"\s*:([\w-]+):(.*)", lines[used])):
        options[option[1]] = option[2].strip()
        used += 1
    while used < len(lines) and not lines[used].strip():
        used += 1
    source = "\n".join(lines[used:]).rstrip()
    return Scenario.parse(id, source, options, path=path, line=line, source_line=line + 1 + used)
