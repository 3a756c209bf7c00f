"""What the search can find of the pages that hold no rule: tools and guides."""

from collections.abc import Iterator

from sphinx.application import Sphinx

from arkham_rules_core.site.sphinx.domain.records import Passage
from arkham_rules_core.site.sphinx.translation.interface import game_of_page

from .entries import Entry
from .page_notes import page_notes
from .word_lists import word_lists


def page_entries(app: Sphinx) -> Iterator[Entry]:
    """A guide is a result. A tool has no anchor, and so is offered beside the results."""
    english, own = word_lists("en"), word_lists(app.config.language)
    for docname, notes in sorted(page_notes(app).items()):
        game = game_of_page(docname) or ""
        name = docname.removeprefix(f"{game}/")
        url, title = app.builder.get_target_uri(docname), app.env.titles[docname].astext()
        for kind in ("tools", "guides"):
            if name not in english[kind]:
                continue
            also = " ".join(sorted({english[kind][name], own.get(kind, {}).get(name, "")}))
            if kind == "tools":
                yield Entry(url, game, title, [], [], also=also)
            else:
                opening = [Passage(notes.opening)]
                yield Entry(f"{url}#{notes.anchor}", game, title, opening, [], also=also)
