"""The sidebar, in Furo's markup. Its cost for one page does not grow with the site."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.translation.interface import interface

LONGEST_LIST = 80
_ARROW = Markup('<span class="icon"><svg><use href="#svg-arrow-right"></use></svg></span>')


def connect(app: Sphinx) -> None:
    app.connect("html-page-context", _stop_furo, priority=100)
    app.connect("html-page-context", _add_tree, priority=800)


def _stop_furo(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    """Given this function, Furo would copy and parse the whole site's tree for each page."""
    del context["toctree"]


def _add_tree(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    context["furo_navigation_tree"] = _Tree(app.builder, page).list_of(app.config.root_doc, 1)


class _Tree:
    """The top two levels, and below them only the branch that the page is on."""

    def __init__(self, builder: StandaloneHTMLBuilder, page: str) -> None:
        self.builder, self.env, self.page = builder, builder.env, page
        self.toggles = 0

    @cached_property
    def branch(self) -> dict[str, str]:
        """For the page and each one above it, the next on the way down."""
        branch, page = {self.page: ""}, self.page
        while parent := self.builder.relations.get(page, [None])[0]:
            branch[parent], page = page, parent
        return branch

    def list_of(self, parent: str, level: int) -> Markup:
        pages = self.env.toctree_includes.get(parent, [])
        if not pages or (level > 2 and parent not in self.branch):
            return Markup()
        return tag("ul", *self._items(parent, pages, level))

    def _items(self, parent: str, pages: list[str], level: int) -> Iterator[Markup]:
        """A long list shows the page's neighbours, and leads to the parent for the rest."""
        place = pages.index(next_down) if (next_down := self.branch.get(parent)) else 0
        start = max(0, min(place - LONGEST_LIST // 2, len(pages) - LONGEST_LIST))
        for page in pages[start : start + LONGEST_LIST]:
            yield self._item(page, level)
        if len(pages) > LONGEST_LIST:
            link = self._link(parent, self._say(_("All the pages of: {title}"), parent))
            yield tag("li", link, class_=f"toctree-l{level}")

    def _item(self, page: str, level: int) -> Markup:
        parts = [self._link(page, self.env.titles[page].astext())]
        classes = [f"toctree-l{level}"]
        if page in self.branch:
            classes.append("current current-page" if page == self.page else "current")
        if below := self.list_of(page, level + 1):
            parts += [self._toggle(page), below]
            classes.append("has-children")
        return tag("li", *parts, class_=" ".join(classes))

    def _toggle(self, page: str) -> Markup:
        self.toggles += 1
        id = f"toctree-checkbox-{self.toggles}"
        box = tag(
            "input",
            type="checkbox",
            class_="toctree-checkbox",
            id=id,
            role="switch",
            aria_label=self._say(_("Show or hide the pages of: {title}"), page),
            **({"checked": ""} if page in self.branch else {}),
        )
        return join([box, tag("label", _ARROW, for_=id)])

    def _link(self, page: str, text: str) -> Markup:
        address = self.builder.get_relative_uri(self.page, page) or "#"
        classes = "current " * (page == self.page) + "reference internal"
        return tag("a", text, class_=classes, href=address)

    def _say(self, text: str, page: str) -> str:
        words = interface(self.builder.config.language)
        return words.gettext(text).format(title=self.env.titles[page].astext())
