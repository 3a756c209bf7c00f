"""Writes a house page's examples, and says wherever a link can land that it is not official."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging

from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.scenarios.checker import SECONDS, Checker
from arkham_rules_core.site.sphinx.domain.directives import Slot
from arkham_rules_core.site.sphinx.domain.records import records
from arkham_rules_core.site.sphinx.translation.interface import HOUSE_RULE, interface, is_house

from .origins import origins

logger = logging.getLogger(__name__)


def connect(app: Sphinx) -> None:
    app.add_config_value("arkham_timeout", SECONDS, "")
    app.add_post_transform(Mark)
    app.connect("html-page-context", _page_context, priority=950)


def _html(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")


class Mark(SphinxPostTransform):
    default_priority = 390  # Before the site's own rendering.
    formats = ("html",)

    def run(self, **_keywords: object) -> None:
        if not is_house(self.env.current_document.docname):
            return
        self.say = interface(self.config.language).gettext
        for slot in list(self.document.findall(Slot)):
            slot.parent.replace(slot, _html(self._badge()))
        # In a process of their own: a house rule may change the library that tells the rest.
        with Checker(self.config.arkham_timeout) as checker:
            for node in list(self.document.findall(nodes.container)):
                if "house" in node:
                    self._example(node, checker)

    def _badge(self) -> Markup:
        badge = tag("span", self.say(HOUSE_RULE), class_="badge house-rule")
        return tag("p", badge, class_="badges", lang=self.config.language)

    def _example(self, node: nodes.container, checker: Checker) -> None:
        rules = {
            id: (f"../{rule.docname}.html#{rule.anchor}", rule.title or self.say(_("Rule")))
            for id, rule in records(self.env).rules.items()
        }
        story, failures = checker.tell(node["house"], self.config.language, rules)
        for failure in failures:
            logger.warning(failure.message, location=f"{failure.file}:{failure.line}")
        if not story:  # It has no game, so the Python is all that there is to show.
            return
        *shows, code = node.children
        summary = tag("summary", self.say(_("The Python that checks this")))
        badge = [] if "ruling" in node.parent["classes"] else [_html(self._badge())]
        told = tag("div", Markup(story), lang=self.config.language)
        fold = f'<details class="fold python" lang="{self.config.language}">{summary}'
        node[:] = [*badge, *shows, _html(told + fold), code, _html("</details>")]


def _page_context(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    if is_house(page):
        app.add_css_file("css/house.css", priority=900)
        origin = origins(app.srcdir).get(page)
        # An empty `lang` says that the language is not known.
        context.update(house=True, house_language=origin.lang if origin else app.config.language)
        label = interface(app.config.language).gettext(HOUSE_RULE)
        context["description"] = f"{label}. {context['description']}"
