"""A look-up table that fits a phone: each entry is a heading over its own row of values."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import unescape
from typing import NamedTuple

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Value, say
from arkham_rules_core.narration.as_html import glossed
from arkham_rules_core.site.sphinx.domain.html_fragments import Fragments


class Row(NamedTuple):
    """An entry in plain words, for the search."""

    id: str
    name: str
    text: str


@dataclass
class LookUp:
    fragments: Fragments
    columns: Sequence[Value]
    # A row in a search result stands alone, so these say what the text around the table does.
    labels: Sequence[Value] = ()
    """A name for each column, where its heading would not do."""
    caveat: str = ""
    basis: str | None = None

    def __post_init__(self) -> None:
        words = self.fragments.words
        self._glosser = Glosser(words.language, words.game)
        self._head = tag("tr", *(tag("th", self.text(each), scope="col") for each in self.columns))
        self._entries: list[Markup] = []
        self.rows: list[Row] = []

    def text(self, value: Value) -> Markup:
        return join(glossed(self.fragments.words.text(value), self._glosser))

    def sentence(self, template: str, /, **values: object) -> Markup:
        return self.text(say(self.fragments.interface.gettext(template), **values))

    def link(self, text: Markup, rule: str) -> Markup:
        return tag("a", text, href=self.fragments.rule_address(rule))

    def add(self, id: str, name: str, cells: Iterable[str], notes: Iterable[str] = ()) -> None:
        cells, notes, width = list(cells), list(notes), len(self.columns)
        headings = [self.fragments.words.text(each) for each in self.labels or self.columns]
        values = [
            f"{h[0].upper()}{h[1:]}\u00a0= {_plain(c)}"
            for h, c in zip(headings, cells, strict=True)
        ]
        lines = [*values, *map(_plain, notes)]
        self.rows.append(Row(id, _plain(name), "\n".join(lines)))
        rows = [tag("tr", tag("th", name, colspan=width, scope="rowgroup"))]
        rows.append(tag("tr", *(tag("td", cell) for cell in cells)))
        rows += [tag("tr", tag("td", note, colspan=width, class_="note")) for note in notes]
        self._entries.append(tag("tbody", *rows, id=id))

    def finish(self) -> Markup:
        return tag("table", tag("thead", self._head), *self._entries, class_="look-up")


def _plain(markup: str) -> str:
    return unescape(re.sub("<[^>]*>", "", markup))


def listed(parts: Iterable[str]) -> Markup:
    return join([part for each in parts for part in (" · ", each)][1:])
