"""The folder in which Sphinx keeps the pages that it has read, from one build to the next.

Sphinx does not notice a change of code, and does not repeat the warnings of a page that it has
read. So the folder is emptied unless its last build succeeded, with the same code.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import Timeout

from arkham_rules_core.site.user_cache import cache_folder, lock_of, name_for, turn_at

_MOST_KEPT = 12
_SUCCEEDED = "succeeded-with"


@contextmanager
def doctrees_of(docs: Path, language: str, code: str) -> Iterator[Path]:
    """`code` is the digest of the code that is about to read the pages."""
    folder = cache_folder() / "doctrees" / f"{name_for(docs)}-{language}"
    with turn_at(folder):
        mark = folder / _SUCCEEDED
        sound = mark.exists() and mark.read_bytes() == code.encode()
        mark.unlink(missing_ok=True)
        if folder.exists() and not sound:
            shutil.rmtree(folder)
        folder.mkdir(parents=True, exist_ok=True)
        _drop_the_oldest(folder.parent)
        yield folder


def note_success(folder: Path, code: str) -> None:
    (folder / _SUCCEEDED).write_bytes(code.encode())


def _drop_the_oldest(parent: Path) -> None:
    with suppress(FileNotFoundError):  # Another build is doing the same.
        for old in sorted(parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-_MOST_KEPT]:
            with suppress(Timeout), lock_of(old).acquire(blocking=False):
                (old / _SUCCEEDED).unlink(missing_ok=True)
                shutil.rmtree(old, ignore_errors=True)
