"""Finds the pages in the folders that a user names."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .manifests import MANIFEST

# Notepad adds ".txt" to a name unasked.
_MARKDOWN = (".md", ".markdown", ".mdown", ".mkd", ".mdx", ".myst", ".md.txt")
# An editor's backups, and programs in which >>> is an operator.
_NO_EXAMPLES = ("~", ".bak", ".js", ".mjs", ".cjs", ".ts", ".map", ".java", ".css")
# What marks a Python environment, and a language's folder of a built site.
_GENERATED = {"pyvenv.cfg", MANIFEST}


def is_markdown(path: Path) -> bool:
    return path.name.lower().endswith(_MARKDOWN)


def _fail(error: OSError) -> None:
    raise error


def markdown_files(
    paths: Iterable[Path], on_error: Callable[[OSError], None] = _fail
) -> Iterator[Path]:
    """Each file that is named, and the Markdown in each folder that is, once each."""
    found: dict[str, Path] = {}
    for path in paths:
        inside = os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        for each in sorted(filter(is_markdown, _walk(path, on_error))) if inside else [path]:
            found.setdefault(os.path.realpath(each), each)
    yield from found.values()


def other_files(paths: Iterable[Path]) -> Iterator[Path]:
    """Those in the folders that are not Markdown by name, but may hold an example."""
    for path in paths:
        for each in sorted(_walk(path, None)):
            if not is_markdown(each) and not each.name.lower().endswith(_NO_EXAMPLES):
                yield each


def _walk(top: Path, on_error: Callable[[OSError], None] | None) -> Iterator[Path]:
    """Leaves out what is hidden, installed or built, lest other people's code run by accident."""
    seen = {os.path.realpath(top)}
    for folder, folders, names in os.walk(top, onerror=on_error, followlinks=True):
        if _GENERATED.intersection(names) and Path(folder) != top:
            folders.clear()
            continue
        for name in list(folders):
            real = os.path.realpath(Path(folder, name))
            if name.startswith(".") or name == "node_modules" or real in seen:
                folders.remove(name)
            else:
                seen.add(real)
        folders.sort()
        for path in (Path(folder, name) for name in names if not name.startswith((".", "~$"))):
            with suppress(OSError):
                if path.is_fifo():  # Reading one would wait for ever.
                    continue
            yield path
