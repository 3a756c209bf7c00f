"""Keeps each language's last good build, from which Sphinx redoes only what has changed.

It is one archive, replaced whole, and each build works on its own copy. So a build that fails, is
killed or runs beside another cannot spoil it.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import BadZipFile, ZipFile

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from .terminal import show

_MOST_KEPT = 12
# The rest is quick to make again, and so never outlives its source.
_WORTH_KEEPING = ("doctrees/**/*", "site/**/*.html")


def cache_folder() -> Path:
    return user_cache_path("arkham-rules")


def name_for(*paths: Path) -> str:
    return sha256(b"\0".join(map(bytes, paths))).hexdigest()[:12]


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """Builds that write the same folder take turns."""
    (locks := cache_folder() / "locks").mkdir(parents=True, exist_ok=True)
    lock = FileLock(locks / name_for(folder.resolve()))
    try:
        turn = lock.acquire(blocking=False)
    except Timeout:
        show(f"Waiting for another build to finish with {folder}", err=True)
        turn = lock.acquire()
    with turn:
        yield


def archive_of(docs: Path, language: str) -> Path:
    return cache_folder() / "builds" / f"{name_for(docs)}-{language}.zip"


def restore(archive: Path, fingerprint: str, work: Path) -> bool:
    """Unpack it, if it is sound and was made with the same fingerprint."""
    try:
        with ZipFile(archive) as file:
            if file.comment != fingerprint.encode():
                return False
            file.extractall(work)
    except (OSError, BadZipFile, EOFError):
        shutil.rmtree(work, ignore_errors=True)
        return False
    return True


def store(archive: Path, fingerprint: str, work: Path) -> None:
    """The site does not need the cache, so having no room for it is no failure."""
    with suppress(OSError):
        archive.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=archive.parent, suffix=".part", delete=False) as reserved:
            part = Path(reserved.name)
        try:
            with ZipFile(part, "w", strict_timestamps=False) as file:
                file.comment = fingerprint.encode()
                for path in (each for pattern in _WORTH_KEEPING for each in work.glob(pattern)):
                    file.write(path, path.relative_to(work))
            part.replace(archive)
        finally:
            part.unlink(missing_ok=True)
        by_age = sorted(archive.parent.iterdir(), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_MOST_KEPT]:
            old.unlink()
