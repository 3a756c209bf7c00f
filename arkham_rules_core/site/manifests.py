"""The list of what a build wrote into a folder, by which the next one tells its own files."""

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

MANIFEST = ".arkham-rules-files"
Entries = set[tuple[str, str]]
"""The name and hash of each file."""


def entries_of(folder: Path, files: Iterable[Path]) -> Entries:
    return {(each.relative_to(folder).as_posix(), _hash(each.read_bytes())) for each in files}


def read_manifest(folder: Path) -> Entries:
    path = folder / MANIFEST
    lines = path.read_text("utf-8", "replace").split("\n") if path.is_file() else []
    parts = (line.rpartition("\t") for line in lines)
    return {(name, digest) for name, _tab, digest in parts if name}


def manifest(entries: Entries) -> bytes:
    return "".join(f"{name}\t{digest}\n" for name, digest in sorted(entries)).encode()


def untouched(folder: Path, entries: Entries) -> Entries:
    """Those that are still as they were written. One that was edited or replaced is the user's."""
    return {(name, digest) for name, digest in entries if digest in _hashes(folder, name)}


def _hashes(folder: Path, name: str) -> list[str]:
    path = folder / name
    inside = path.resolve().is_relative_to(folder.resolve())
    if not inside or path.is_symlink() or not path.is_file():
        return []
    content = path.read_bytes()
    return [_hash(content), _hash(content.replace(b"\r\n", b"\n"))]  # Git may change line ends.


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:16]
