"""Cuts Markdown into blocks, with the parser that Sphinx's own is built on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

_MARKDOWN = MarkdownIt().use(colon_fence_plugin).use(front_matter_plugin).disable("inline")
_KINDS = ("fence", "colon_fence", "code_block", "html_block", "front_matter")
_PROSE = ("paragraph_open", "heading_open")
_CODE_DIRECTIVES = ("code", "code-block", "code-cell", "sourcecode")
_OTHER_SYNTAX = (*_CODE_DIRECTIVES, "doctest", "eval-rst")


@dataclass(frozen=True)
class Block:
    kind: str
    """The parser's name for it, such as "fence" or "html_block"."""
    line: int
    last_line: int
    content: str
    fence: str = ""
    info: str = ""
    """What follows the opening fence."""

    @property
    def lines(self) -> range:
        return range(self.line, self.last_line + 1)

    @property
    def name(self) -> str:
        """A fence's directive or language."""
        return self._heading[0].lower().removeprefix("arkham:")

    @property
    def argument(self) -> str:
        return self._heading[1]

    @property
    def _heading(self) -> tuple[str, str]:
        found = re.fullmatch(r"\{\s*+\.?([\w:-]+)\s*\}(.*)|(\S*)(.*)", self.info)
        assert found
        return found[1] or found[3], (found[2] or found[4] or "").strip()

    @property
    def language(self) -> str:
        return self.argument.lower() if self.name in _CODE_DIRECTIVES else self.name

    @property
    def holds_markdown(self) -> bool:
        is_directive = self.info.startswith("{") and not self.info.startswith("{.")
        return (is_directive or self.kind == "colon_fence") and self.name not in _OTHER_SYNTAX

    def unclosed(self, parent: "Block | None") -> str | None:
        if not self.fence or self.content.count("\n") == len(self.lines) - 2:
            return None
        if parent and self.fence.startswith(parent.fence):
            return (
                f"This block's closing fence would close the one of line {parent.line} instead. "
                f"Give that one longer fences: {self.fence}{self.fence[0]}"
            )
        return f"This block is never closed. End it with {self.fence}, indented as it is here."

    def swallowing(self) -> str | None:
        """Says so if this block was closed by a later block's fence."""
        for line, text in enumerate(self.content.split("\n"), start=self.line + 1):
            if self.fence and re.match(rf" {{0,3}}{self.fence}{self.fence[0]}*+\s*[{{\w]", text):
                return (
                    f"This block is not closed before the next, at line {line}. "
                    f"End it with {self.fence}."
                )
        return None


def blocks(text: str, offset: int = 0) -> Iterator[Block]:
    """Those in lists and quotations too, but not those inside a fence."""
    for token in _MARKDOWN.parse(text if text.endswith("\n") else f"{text}\n"):
        if token.map and token.type in _KINDS + _PROSE:
            first, last = offset + token.map[0] + 1, offset + token.map[1]
            fence = token.markup if token.type.endswith("fence") else ""
            yield Block(token.type, first, last, token.content, fence, token.info.strip())
