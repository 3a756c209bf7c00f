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

from arkham_rules_core.language.folding import slug
from arkham_rules_core.scenarios.markdown.pages import parse_page, tidied
from arkham_rules_core.scenarios.markdown.text_files import UnreadablePage, read_text
from arkham_rules_core.site.markdown_files import markdown_files
from arkham_rules_core.site.terminal import show_note
from arkham_rules_core.site.user_cache import cache_folder, name_for

from .front_matter import FrontMatter, front_matter

FOLDER = "house"
ORIGINS = "origins.json"
"""In that folder: each page's own file, and what its front matter says."""
_LONGEST_NAME = 60
_FRENCH_SPACE = re.compile("((?<=\\w)[\xa0\u202f](?=[:;?!»])|(?<=«)[\xa0\u202f])")


@dataclass(frozen=True)
class HousePage:
    name: str
    """Its address is `house/NAME.html`."""
    path: Path
    text: str
    matter: FrontMatter


def read_house_pages(paths: Sequence[Path]) -> list[HousePage]:
    """Those to publish. A draft is left out, but holds its name, so that no address moves."""
    pages: dict[str, HousePage] = {}
    for path in paths:
        if not any(markdown_files([path])):
            raise UnreadablePage(f"{path} holds no Markdown file. End a page's name in .md.")
    for path in markdown_files(paths):
        stem = slug(Path(path.name.removesuffix(".txt")).stem)[:_LONGEST_NAME] or "page"
        name, number = stem, 1
        while name in pages or name == "index":
            name = f"{stem}-{(number := number + 1)}"
        text = read_text(path, show_note)
        pages[name] = HousePage(name, path, text, front_matter(_tidied(text), path))
    for page in pages.values():
        if page.matter.draft:
            show_note(f"{page.path} is a draft, and was left out.")
        else:
            _refuse_includes(page)
    return [page for page in pages.values() if not page.matter.draft]


def is_draft(path: Path) -> bool:
    with suppress(UnreadablePage):
        return os.path.isfile(path) and front_matter(_tidied(read_text(path)), path).draft  # noqa: PTH113
    return False


def _refuse_includes(page: HousePage) -> None:
    """What came in that way would be published unchecked, even from a draft."""
    for include in parse_page(page.text, str(page.path)).includes:
        if include.by_sphinx:
            raise UnreadablePage(
                f'{page.path}:{include.line}: a house page cannot include "{include.name}". '
                "Copy its text here, or add it with --pages and link to it.",
                include.line,
            )


def _tidied(text: str) -> str:
    """French keeps the no-break spaces around its punctuation."""
    parts = _FRENCH_SPACE.split(text)
    return "".join(part if place % 2 else tidied(part) for place, part in enumerate(parts))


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
        matter, lines = page.matter, _tidied(page.text).split("\n")
        # Each line keeps its number, for messages.
        text = "\n" * matter.lines + "\n".join(lines[matter.lines :])
        (house / f"{page.name}.md").write_text(text, "utf-8")
        said = {"title": matter.title, "lang": matter.lang}
        origins[f"{FOLDER}/{page.name}"] = {"path": str(page.path.resolve()), **said}
    (house / ORIGINS).write_text(json.dumps(origins), "utf-8")
    (house / "index.md").write_text(_toctree(*(page.name for page in pages)), "utf-8")
    with (folder / "index.md").open("a", encoding="utf-8") as home:
        home.write(_toctree(f"{FOLDER}/index"))


def _toctree(*pages: str) -> str:
    return "\n".join(["", "```{toctree}", ":titlesonly:", "", *pages, "```", ""])
