"""Where the site's pages and configuration are, in a checkout or an installed wheel."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parent
DOCS = _ROOT / "docs"
CONF = _ROOT / "conf"


def markdown_files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(path.rglob("*.md")) if path.is_dir() else [path]


def fingerprint(*settings: str) -> str:
    """Changes whenever a build would."""
    digest = sha256("\0".join(settings).encode())
    for folder in (PACKAGE, DOCS, CONF):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and not {"__pycache__", "node_modules"} & set(path.parts):
                digest.update(str(path.relative_to(folder)).encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()
