"""Finds the files that a page takes in, as MyST and other site generators write it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from .fences import Block

_SPHINX = re.compile(
    r"[\s>*+\d)-]*+(?:\. [\s>]*+)?"  # The marks of a list or a quotation.
    r"(?:[`~:]{3,}+\s*\{\s*(?:literal)?include\s*\}|\.\. +(?:literal)?include::|:file:)\s*+(.+)",
    re.IGNORECASE,
)
# Quarto, Jekyll and mdBook, then MkDocs.
_OTHERS = re.compile(
    r"""(?:\{(?:\{<|%-?|\{#)\s*include[\w-]*|^\s*-+8<-+)\s+(?:"([^"]+)"|'([^']+)'|([^\s}:>]+))"""
)


@dataclass(frozen=True)
class Include:
    line: int
    name: str
    by_sphinx: bool
    """It would take effect on this site. The other kinds are shown as typed."""

    @property
    def not_found(self) -> str:
        return (
            f'The included file "{self.name}" was not found, so its examples were not run. '
            "Give its path from this page's folder."
        )

    def file(self, page: Path) -> Path | None:
        """A name that starts from the top of a site is sought in each folder above the page."""
        folders = [page.parent]
        if self.name.startswith("/") or not self.by_sphinx:
            folders += page.absolute().parents
        paths = (folder / self.name.lstrip("/") for folder in folders)
        return next(filter(os.path.isfile, paths), None)


def include_in(text: str, line: int, around: Block | None) -> Include | None:
    """Sphinx leaves what is in code or HTML alone. The others act before Markdown is read."""
    is_live = not around or around.kind == "paragraph_open" or around.name == "eval-rst"
    if is_live and (found := _SPHINX.match(text)):
        return Include(line, found[1].strip(), by_sphinx=True)
    if found := _OTHERS.search(text):
        return Include(line, found[1] or found[2] or found[3], by_sphinx=False)
    return None
