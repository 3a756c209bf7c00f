"""Spares Sphinx and MyST work that changes nothing in the site."""

import gc
from functools import cache

from docutils import nodes
from docutils.utils import new_document
from myst_parser.mdit_to_docutils import base
from sphinx.application import Sphinx

_make_document = base.make_document
_default_settings = cache(lambda: _make_document().settings)


def connect(app: Sphinx) -> None:
    # A build keeps nearly all that it makes, so most collections would find nothing.
    gc.set_threshold(100_000)
    base.make_document = _blank_document  # type: ignore[assignment]
    app.connect("doctree-read", _adopt_nodes, priority=1000)


def _blank_document() -> nodes.document:
    """MyST makes one for each translated sentence, and would work out its settings each time."""
    return new_document("notset", _default_settings().copy())


def _adopt_nodes(app: Sphinx, doctree: nodes.document) -> None:
    """A translated node points at a scratch document, through which the whole site is pickled."""
    for node in doctree.findall():
        node.document = doctree
        for child in node.children:
            child.parent = node
