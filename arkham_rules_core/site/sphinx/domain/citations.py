"""Reads a `:source:` option, such as "rulebook 18, dunwich 8-9"."""

import re
from dataclasses import dataclass
from gettext import NullTranslations

from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

from .documents import DOCUMENTS, Document


@dataclass(frozen=True)
class Citation:
    key: str
    entry: str

    @property
    def document(self) -> Document:
        return DOCUMENTS[self.key]

    @property
    def url(self) -> str:
        own = self.document.links.get(self.entry)
        return own or self.document.entry_url.format(entry=self.entry) or self.document.url

    def entry_text(self, words: NullTranslations) -> str:
        if self.document.pages:
            return words.gettext(_("p. {page}")).format(page=self.entry).replace(" ", "\u00a0")
        if self.entry in self.document.entries:
            return words.gettext(self.document.entries[self.entry])
        return self.entry.replace("_", " ")


def parse_citations(text: str, game: str) -> list[Citation]:
    """Raise `ValueError` for a document, page or entry that does not exist."""
    citations = []
    for item in filter(str.strip, text.split(",")):
        key, _space, entry = item.strip().partition(" ")
        known("source", key, [key for key, each in DOCUMENTS.items() if each.game == game])
        _check_entry(key, entry := entry.strip())
        citations.append(Citation(key, entry))
    return citations


def _check_entry(key: str, entry: str) -> None:
    document = DOCUMENTS[key]
    if document.pages:
        pages = entry.split("-")
        if not all(page.isdigit() and 1 <= int(page) <= document.pages for page in pages):
            raise ValueError(f'Cite "{key}" by a page from 1 to {document.pages}, not "{entry}".')
    elif not (document.entry_pattern and re.fullmatch(document.entry_pattern, entry)):
        known(f"entry of {key}", entry, document.entries)
