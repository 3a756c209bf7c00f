"""Reads all that `check` must answer for: pages, what they include, and the files beside them."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arkham_rules_core.scenarios import Failure
from arkham_rules_core.scenarios.markdown.pages import Page, parse_page, tidied
from arkham_rules_core.scenarios.markdown.text_files import (
    BinaryFile,
    UnreadablePage,
    any_text,
    read_text,
)
from arkham_rules_core.scenarios.markdown.unrun_prompts import holds_a_prompt

from .markdown_files import markdown_files, other_files

_MOST_SEARCHED = 20_000_000
"""Bytes. A notebook holds its pictures."""
_NOT_MARKDOWN = (
    "This prompt was not run: in a folder, only Markdown files are. If this is Markdown, end its "
    "name in .md or name it in the command. If not, copy the example into a ```pycon block of "
    "such a file. To leave this file out, name the others in place of their folder."
)


@dataclass
class Gathered:
    pages: dict[Path, Page] = field(default_factory=dict)
    refused: list[Failure] = field(default_factory=list)
    """Files that cannot be read. They do not keep the others from being checked."""
    unrun: list[Failure] = field(default_factory=list)
    """Prompts in other kinds of file, and included files that are missing."""
    notes: list[Failure] = field(default_factory=list)


def gather(paths: Sequence[Path]) -> Gathered:
    found = Gathered()

    def refuse_folder(error: OSError) -> None:
        message = f"Cannot read {error.filename}: {error.strerror}."
        found.refused.append(Failure(str(error.filename), 1, message))

    files = list(markdown_files(paths, refuse_folder))
    seen = set(map(os.path.realpath, files))

    def is_new(path: Path) -> bool:
        if (real := os.path.realpath(path)) in seen:
            return False
        seen.add(real)
        return True

    for path in files:  # It grows as included files are found.
        try:
            found.pages[path] = parse_page(read_text(path, found.notes.append), str(path))
        except UnreadablePage as error:
            found.refused.append(Failure(str(path), error.line, str(error)))
        else:
            files += filter(is_new, _included(path, found))
    for path in filter(is_new, other_files(paths)):
        _search(path, found)
    return found


def _included(path: Path, found: Gathered) -> list[Path]:
    files = []
    for include in found.pages[path].includes:
        if file := include.file(path):
            files.append(file)
        else:
            # Another generator may have a folder of its own for them, or build the name.
            kind = found.unrun if include.by_sphinx else found.notes
            kind.append(Failure(str(path), include.line, include.not_found))
    return files


def _search(path: Path, found: Gathered) -> None:
    try:
        lines = tidied(any_text(path, _MOST_SEARCHED)).split("\n")
    except BinaryFile:
        return
    except UnreadablePage as error:
        found.notes.append(Failure(str(path), error.line, f"Not searched for examples. {error}"))
        return
    if line := next((n for n, text in enumerate(lines, start=1) if holds_a_prompt(text)), None):
        found.unrun.append(Failure(str(path), line, _NOT_MARKDOWN))
