"""A builder that writes a page again only if something that it showed has changed.

It notes each record and each other page that a page looks at, so a new listing declares nothing.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.builders.html import StandaloneHTMLBuilder

from .domain.records import TABLES, records
from .rereading import stamps

_EVERY = "*"


class _Watched(Mapping[str, object]):
    def __init__(self, name: str, table: Mapping[str, object], note: Callable[[str], None]) -> None:
        self.name, self.table, self.note = name, table, note

    def __getitem__(self, id: str) -> object:
        self.note(f"{self.name} {id}")
        return self.table[id]

    def __iter__(self) -> Iterator[str]:
        self.note(f"{self.name} {_EVERY}")
        return iter(self.table)

    def __len__(self) -> int:
        self.note(f"{self.name} {_EVERY}")
        return len(self.table)


class Builder(StandaloneHTMLBuilder):
    def get_outdated_docs(self) -> Iterator[str]:
        """It is too early to tell. `write_documents` adds them to those that were read."""
        return iter(())

    def write_documents(self, docnames: Set[str]) -> None:
        notes = Path(self.doctreedir, "shown.json")
        shown: dict[str, dict[str, str]] = json.loads(notes.read_bytes()) if notes.exists() else {}
        notes.unlink(missing_ok=True)  # They would be wrong if this build stopped half way.
        state = cache(self._state)
        for page in shown.keys() - self.env.found_docs:
            self.get_output_path(page).unlink(missing_ok=True)
            del shown[page]
        for page in sorted(self.env.found_docs):
            if (
                page in docnames
                or page not in shown
                or not self.get_output_path(page).exists()
                or any(state(name) != earlier for name, earlier in shown[page].items())
            ):
                with self._watching() as used:
                    super().write_documents({page})
                used |= {"outline", f"page {page}"}
                if page in self.env.toctree_includes:
                    used.add("headings")
                shown[page] = {name: state(name) for name in used}
        notes.write_text(json.dumps(shown), encoding="utf-8")

    @contextmanager
    def _watching(self) -> Iterator[set[str]]:
        used: set[str] = set()
        data, found, load = (
            self.env.get_domain("arkham").data,
            records(self.env),
            self.env.get_doctree,
        )

        def get_doctree(docname: str) -> nodes.document:
            used.add(f"page {docname}")
            return load(docname)

        tables: dict[str, Any] = {
            name: _Watched(name, getattr(found, name), used.add) for name in TABLES
        }
        data["records"] = replace(found, **tables)
        vars(self.env)["get_doctree"] = get_doctree
        try:
            yield used
        finally:
            data["records"] = found
            del vars(self.env)["get_doctree"]

    def _state(self, name: str) -> str:
        return sha256(repr(self._value(*name.split(" ", 1))).encode()).hexdigest()[:20]

    def _value(self, kind: str, id: str = "") -> object:
        env = self.env
        if kind == "outline":  # What any page may show: its settings, the sidebar, a link's text.
            labels = env.domains.standard_domain
            return (
                self.build_info.config_hash,
                self.templates.newest_template_mtime(),
                env.toctree_includes,
                sorted((page, str(title)) for page, title in env.titles.items()),
                sorted((*labels.labels.items(), *labels.anonlabels.items())),
            )
        if kind == "headings":
            return sorted((page, toc.pformat()) for page, toc in env.tocs.items())
        if kind == "page":  # One that takes in another file has no stamp for that.
            uses = sorted(env.dependencies.get(id, ()))
            others = [each.read_bytes() for each in uses if each.suffix != ".po" and each.is_file()]
            return stamps(env).get(id), others
        table = getattr(records(env), kind)
        return list(table) if id == _EVERY else table.get(id)
