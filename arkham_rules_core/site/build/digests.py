"""Hashes of the sources, which tell whether an earlier build still stands."""

import sys
from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from pathlib import Path

from arkham_rules_core.site.paths import CONF, DOCS, PACKAGE


def digest_of_site(*settings: str) -> str:
    """Changes whenever a build would."""
    return _digest([*_files(PACKAGE), *_files(CONF), *_files(DOCS)], settings)


def digest_of_code(docs: Path) -> str:
    """Of all that reading a page may depend on, bar its own text and catalog.

    That includes the list of pages, since MyST looks for a link's target as it reads.
    """
    edited = (DOCS, CONF / "locale" / "pages", CONF / "static")
    files = [each for folder in (PACKAGE, CONF) for each in _files(folder, edited)]
    return _digest(files, map(str, _files(docs)))


def _files(folder: Path, left_out: Collection[Path] = ()) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name in ("__pycache__", "node_modules") or path in left_out:
            continue
        if path.is_dir():
            yield from _files(path, left_out)
        elif path.is_file() and not path.name.startswith(".") and not path.name.endswith("~"):
            yield path  # Not an editor's swap file or backup.


def _digest(files: Iterable[Path], settings: Iterable[str]) -> str:
    libraries = sorted({each.name for path in sys.path for each in Path(path).glob("*.dist-info")})
    digest = sha256(repr([sys.version, libraries, *settings]).encode())
    for path in files:
        digest.update(bytes(path) + b"\0" + path.read_bytes())
    return digest.hexdigest()
