"""Changes many files at once, or none.

All the writing is done aside first. What is left is renaming, which is quick, needs no room on
the disk, and is undone if it fails or is interrupted.
"""

import os
import shutil
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

_ASIDE = ".arkham-rules-unfinished"


def replace_files(folder: Path, changes: Sequence[tuple[Path, Path | bytes | None]]) -> None:
    """Each change is a file under `folder`, with its new content or `None` to delete it."""
    aside = folder / _ASIDE
    shutil.rmtree(aside, ignore_errors=True)  # From a build that was killed.
    with ExitStack() as undo:
        _make_folder(aside, undo)
        undo.callback(shutil.rmtree, aside, ignore_errors=True)
        moves = [
            _prepare(path, content, aside / str(number))
            for number, (path, content) in enumerate(changes)
        ]
        for path, _new, _old in moves:
            _make_folder(path.parent, undo)
        for path, new, old in moves:
            undo.callback(_put_back, old, path)
            _move(new, path)
        undo.pop_all()
    shutil.rmtree(aside, ignore_errors=True)


def _prepare(
    path: Path, content: Path | bytes | None, place: Path
) -> tuple[Path, Path | None, Path | None]:
    """Returns the file, with what is to replace it and what would restore it."""
    new, old = place.with_suffix(".new"), place.with_suffix(".old")
    try:
        if content is not None:
            new.write_bytes(content.read_bytes() if isinstance(content, Path) else content)
        if path.exists():
            try:
                os.link(path, old)
            except OSError:  # Some file systems have no links.
                shutil.copy2(path, old)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    return path, None if content is None else new, old if old.exists() else None


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        undo.callback(_remove_if_empty, folder)
        folder.mkdir(exist_ok=True)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _move(source: Path | None, path: Path) -> None:
    try:
        if source:
            source.replace(path)
        else:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _put_back(source: Path | None, path: Path) -> None:
    with suppress(OSError):  # The first error is the one to report.
        _move(source, path)
