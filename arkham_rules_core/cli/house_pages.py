"""Lays a user's own pages beside a copy of the site's, for Sphinx to build as one."""

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from shutil import rmtree

from filelock import FileLock

from ..scenarios.decoding import UnreadablePage, read_text
from ..scenarios.pages import slug, tidied
from .caching import cache_folder, name_for
from .sources import markdown_files

FOLDER = "house"
ORIGINS = "origins.json"
"""In that folder: each page's own file, and what its front matter says."""
_LONGEST_NAME = 60
_FRONT_MATTER = re.compile(r"---+ *\n.*?^---+ *$", re.DOTALL | re.MULTILINE)
_FRENCH_SPACE = re.compile("((?<=\\w)[\xa0\u202f](?=[:;?!»])|(?<=«)[\xa0\u202f])")


@dataclass(frozen=True)
class HousePage:
    name: str
    """Its address is `house/NAME.html`."""
    path: Path
    text: str


def read_house_pages(paths: Sequence[Path]) -> list[HousePage]:
    pages: dict[str, HousePage] = {}
    for path in paths:
        if not any(markdown_files([path])):
            raise UnreadablePage(f"{path} holds no Markdown file. End a page's name in .md.")
    for path in markdown_files(paths):
        stem = slug(Path(path.name.removesuffix(".txt")).stem)[:_LONGEST_NAME] or "page"
        name, number = stem, 1
        while name in pages or name == "index":
            name = f"{stem}-{(number := number + 1)}"
        pages[name] = HousePage(name, path, read_text(path))
    return list(pages.values())


@contextmanager
def beside(docs: Path, pages: Sequence[HousePage]) -> Iterator[Path]:
    """The folder of sources. It is always the same one, so that a rebuild can be quick."""
    if not pages:
        yield docs
        return
    folder = cache_folder() / "sources" / name_for(docs)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        with suppress(FileNotFoundError):
            rmtree(folder)
        try:
            _copy(docs, folder)
            _add(pages, folder)
            yield folder
        finally:
            rmtree(folder, ignore_errors=True)


def with_own_paths(message: str, folder: Path, docs: Path, pages: Sequence[HousePage]) -> str:
    """Sphinx names the copies."""
    for page in pages:
        message = message.replace(str(folder / FOLDER / f"{page.name}.md"), str(page.path))
    return message.replace(str(folder), str(docs))


def _copy(docs: Path, folder: Path) -> None:
    """With their dates, which Sphinx goes by, and without a read-only installation's rights."""
    for path in filter(Path.is_file, docs.rglob("*")):
        (copy := folder / path.relative_to(docs)).parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(path.read_bytes())
        os.utime(copy, ns=(path.stat().st_atime_ns, path.stat().st_mtime_ns))


def _add(pages: Sequence[HousePage], folder: Path) -> None:
    (house := folder / FOLDER).mkdir()
    origins = {}
    for page in pages:
        parts = _FRENCH_SPACE.split(page.text)
        text = "".join(part if place % 2 else tidied(part) for place, part in enumerate(parts))
        matter = found[0] if (found := _FRONT_MATTER.match(text)) else ""
        # Each line keeps its number, for messages.
        text = "\n" * matter.count("\n") + text.removeprefix(matter)
        (house / f"{page.name}.md").write_text(text, "utf-8")
        said = dict(re.findall(r"""^(title|lang): *["']?(.*?)["']? *$""", matter, re.MULTILINE))
        origins[f"{FOLDER}/{page.name}"] = {"path": str(page.path.resolve()), **said}
    (house / ORIGINS).write_text(json.dumps(origins), "utf-8")
    (house / "index.md").write_text(_toctree(*(page.name for page in pages)), "utf-8")
    with (folder / "index.md").open("a", encoding="utf-8") as home:
        home.write(_toctree(f"{FOLDER}/index"))


def _toctree(*pages: str) -> str:
    return "\n".join(["", "```{toctree}", ":titlesonly:", "", *pages, "```", ""])
