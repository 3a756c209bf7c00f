"""The home page and each game's own page, which have a style sheet and list the recent pages."""

from typing import Any

from sphinx.application import Sphinx

from arkham_rules_core.site.sphinx.translation.interface import game_of_page


def connect(app: Sphinx) -> None:
    app.connect("html-page-context", _mark)


def _mark(app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object) -> None:
    context["landing"] = page in (app.config.root_doc, f"{game_of_page(page)}/index")
    if context["landing"]:
        app.add_css_file("css/home.css", priority=900)
