"""The sidebar: one game's pages, or the manual's. Its cost does not grow with the site."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.environment import BuildEnvironment

from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.translation.interface import (
    SHORT_GAME_NAMES,
    game_of_page,
    interface,
    is_english_only,
)

LONGEST_LIST = 80
MANUAL = "contributing/index"


def connect(app: Sphinx) -> None:
    app.connect("html-page-context", _stop_furo, priority=100)
    app.connect("html-page-context", _add_tree, priority=800)


def groups(env: BuildEnvironment, page: str) -> list[tuple[str, list[str]]]:
    """The caption and the pages of each `toctree` on a page."""
    trees = env.tocs[page].findall(addnodes.toctree) if page in env.toctree_includes else ()
    return [(tree.get("caption") or "", tree["includefiles"]) for tree in trees]


def _stop_furo(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    """Given this function, Furo would copy and parse the whole site's tree for each page."""
    del context["toctree"]


def _add_tree(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    context["furo_navigation_tree"] = _Tree(app.builder, page).whole()


class _Tree:
    """A page's own pages are listed only if the reader is on it or below it."""

    def __init__(self, builder: StandaloneHTMLBuilder, page: str) -> None:
        self.builder, self.env, self.page = builder, builder.env, page
        self.say = interface(builder.config.language).gettext

    @cached_property
    def branch(self) -> dict[str, str]:
        """For the page and each one above it, the next on the way down."""
        if is_english_only(self.page):  # The manual hangs from no page, so it has no relations.
            return {MANUAL: self.page, self.page: ""}
        branch, page = {self.page: ""}, self.page
        while parent := self.builder.relations.get(page, [None])[0]:
            branch[parent], page = page, parent
        return branch

    def whole(self) -> Markup:
        home, game = self.builder.config.root_doc, game_of_page(self.page)
        top = self.env.toctree_includes.get(home, [])
        games = {id: page for page in top if (id := game_of_page(page))}
        tabs = tag("p", *(self._tab(*each) for each in games.items()), class_="game-tabs")
        others = self._list(home, [page for page in top if page not in games.values()])
        if game in games:
            own = tag("div", *self._groups(games[game]), class_=game)
        elif is_english_only(self.page):
            own = tag("div", *self._groups(MANUAL), lang="en")
        else:
            return join([tabs, others])
        site = tag("details", tag("summary", self.say(_("This site"))), others, class_="site")
        return join([tabs, own, site])

    def _tab(self, game: str, page: str) -> Markup:
        mark = {"aria_current": "true"} if game == game_of_page(self.page) else {}
        return self._link(page, self.say(SHORT_GAME_NAMES[game]), class_=game, **mark)

    def _groups(self, parent: str) -> Iterator[Markup]:
        for caption, pages in groups(self.env, parent):
            listed = self._list(parent, pages)
            mark = {"open": ""} if self.branch.get(parent) in pages else {}
            yield tag("details", tag("summary", caption), listed, **mark) if caption else listed

    def _list(self, parent: str, pages: list[str]) -> Markup:
        """A long list shows the page's neighbours, and leads to the parent for the rest."""
        next_down = self.branch.get(parent, "")
        place = pages.index(next_down) if next_down in pages else 0
        start = max(0, min(place - LONGEST_LIST // 2, len(pages) - LONGEST_LIST))
        items = [self._item(page) for page in pages[start : start + LONGEST_LIST]]
        if len(pages) > LONGEST_LIST:
            text = self.say(_("All the pages of: {title}")).format(title=self._title(parent))
            items.append(tag("li", self._link(parent, text)))
        return tag("ul", *items)

    def _item(self, page: str) -> Markup:
        mark = {"aria_current": "page"} if page == self.page else {}
        below = self._groups(page) if page in self.branch else ()
        return tag("li", self._link(page, self._title(page), **mark), *below)

    def _link(self, page: str, text: str, **attributes: str) -> Markup:
        address = self.builder.get_relative_uri(self.page, page) or "#"
        return tag("a", text, href=address, **attributes)

    def _title(self, page: str) -> str:
        return self.env.titles[page].astext()
