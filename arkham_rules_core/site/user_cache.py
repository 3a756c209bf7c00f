"""The folder in which builds keep things, and the locks by which they take turns."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from .terminal import show


def cache_folder() -> Path:
    return user_cache_path("arkham-rules")


def name_for(*paths: Path) -> str:
    return sha256(b"\0".join(map(bytes, paths))).hexdigest()[:12]


def lock_of(folder: Path) -> FileLock:
    (locks := cache_folder() / "locks").mkdir(parents=True, exist_ok=True)
    return FileLock(locks / name_for(folder.resolve()))


@contextmanager
def turn_at(folder: Path) -> Iterator[None]:
    """Builds that write the same folder take turns."""
    lock = lock_of(folder)
    try:
        turn = lock.acquire(blocking=False)
    except Timeout:
        show(f"Waiting for another build to finish with {folder}", err=True)
        turn = lock.acquire()
    with turn:
        yield
