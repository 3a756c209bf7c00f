"""The player aids: the core's figures in their text, the table of limits, their own files."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective, SphinxRole

from arkham_rules_core.language.names import known
from arkham_rules_core.site.sphinx.domain.directives import Slot

from .aid_figures import figures


def connect(app: Sphinx) -> None:
    app.add_role_to_domain("arkham", "figure", FigureRole())
    app.add_directive_to_domain("arkham", "limits", LimitsDirective)
    app.connect("html-page-context", _add_files)


class FigureRole(SphinxRole):
    """Names a figure of the core, so that neither a page nor its translation types it."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        try:
            figure = figures()[known("figure", self.text, figures())]
        except ValueError as error:
            return [], [self.inliner.reporter.error(str(error), line=self.lineno)]
        return [nodes.inline(self.rawtext, str(figure), classes=["figure"])], []


class LimitsDirective(SphinxDirective):
    """A copy of `look-up limits`. The search still leads to the original."""

    def run(self) -> list[nodes.Node]:
        return [Slot(kind="look-up", id="limits")]


def _add_files(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    if page.endswith("/player-aid"):
        context["printable"] = True
        app.add_js_file("js/print-button.js")
        app.add_css_file("css/aids.css", priority=900)
