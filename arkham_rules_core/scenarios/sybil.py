"""Hands the scenarios of Markdown files to Sybil, which makes a pytest test of each.

It needs the package's `sybil` extra.
"""

import atexit
import warnings
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import accumulate
from pathlib import Path
from typing import Self, TypeAlias

from sybil import Document, Example, Region
from sybil.typing import Parser

from .checker import SECONDS, Checker
from .judge import Failure
from .markdown.includes import Include
from .markdown.pages import Page, parse_page
from .markdown.text_files import read_text
from .scenario import Scenario

__all__ = ["ANY_ENCODING", "ScenarioParser"]

_Part: TypeAlias = Scenario | Failure | Include


class ScenarioParser:
    """A Sybil parser. It has a region for each scenario, each included file, and each problem.

    As in `arkham-rules check`, a scenario has a process of its own, and `timeout` seconds.
    """

    def __init__(self, timeout: float = SECONDS) -> None:
        until_exit = ExitStack()
        atexit.register(until_exit.close)
        self._checker = until_exit.enter_context(Checker(timeout))

    def __call__(self, document: Document) -> Iterator[Region]:
        starts = [0, *accumulate(len(line) + 1 for line in document.text.split("\n"))]
        for first, last, parts in _spans(parse_page(document.text, document.path)):
            yield Region(starts[first - 1], starts[last] - 1, parts, self._evaluate)

    def _evaluate(self, example: Example) -> str:
        """Sybil takes any text for a failure."""
        page = Path(example.path)
        failures = list(self._failures(example.parsed, page, {page.resolve()}))
        while self._checker.warnings:
            _warn(self._checker.warnings.pop(0))
        return "\n".join(map(str, failures))

    def _failures(self, parts: list[_Part], page: Path, seen: set[Path]) -> Iterator[Failure]:
        for part in parts:
            if isinstance(part, Scenario):
                yield from self._checker.check(part)
            elif isinstance(part, Failure):
                yield part
            elif not (file := part.file(page)):
                missing = Failure(str(page), part.line, part.not_found)
                if part.by_sphinx:
                    yield missing
                else:
                    _warn(missing)
            elif file.resolve() not in seen:
                seen.add(file.resolve())
                included = parse_page(read_text(file, _warn), str(file))
                yield from self._failures(_parts(included), file, seen)


class _AnyEncoding(Document):
    @classmethod
    def parse(cls, path: str, *parsers: Parser, encoding: str = "") -> Self:
        document = cls(read_text(Path(path), _warn), path)
        for parser in parsers:
            for region in parser(document):
                document.add(region)
        return document


ANY_ENCODING: dict[str | None, type[Document]] = {None: _AnyEncoding}
"""For Sybil's `document_types`: it reads a file as `check` does, where Sybil assumes UTF-8."""


def _parts(page: Page) -> list[_Part]:
    parts: list[_Part] = [*page.scenarios, *page.unreadable, *page.includes]
    return sorted(parts, key=lambda part: part.line)


def _spans(page: Page) -> list[tuple[int, int, list[_Part]]]:
    """First and last lines. Regions may not overlap, so parts that share a line share a span."""
    spans: list[tuple[int, int, list[_Part]]] = []
    for part in _parts(page):
        first, parts = part.line, [part]
        last = part.last_line if isinstance(part, Scenario) else part.line
        if spans and first <= spans[-1][1]:
            first, earlier_last, earlier = spans.pop()
            last, parts = max(last, earlier_last), [*earlier, part]
        spans.append((first, last, parts))
    return spans


def _warn(note: Failure) -> None:
    warnings.warn_explicit(note.message, UserWarning, note.file, note.line)
