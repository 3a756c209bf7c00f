"""Leads a reader from an address that has moved to its new place."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.osutil import relative_uri

from arkham_rules_core.site.redirects import redirects

from .page_context import POLICY


def connect(app: Sphinx) -> None:
    app.add_config_value("arkham_redirects", redirects(), "html")
    app.connect("html-page-context", _page_context)
    app.connect("build-finished", _write_gone_pages)


def _moves(app: Sphinx, path: str) -> dict[str, str]:
    """By each anchor that has left this page, and by "" if the page itself is gone."""
    return {
        old.partition("#")[2]: "../" * path.count("/") + new
        for old, new in app.config.arkham_redirects.items()
        if old.partition("#")[0] == path
    }


def _page_context(
    app: Sphinx, page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    if moves := _moves(app, app.builder.get_target_uri(page)):
        context["moves"] = json.dumps(moves)


def _write_gone_pages(app: Sphinx, error: Exception | None) -> None:
    if error or not isinstance(app.builder, StandaloneHTMLBuilder):
        return
    for path in (old for old in app.config.arkham_redirects if "#" not in old):
        moves = _moves(app, path)
        context = {
            "policy": POLICY,
            "language": app.config.language,
            "moves": json.dumps(moves),
            "address": moves[""],
            "script": relative_uri(path, "_static/js/moved.js"),
        }
        (file := Path(app.outdir, path)).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(app.builder.templates.render("moved.html", context), "utf-8")
