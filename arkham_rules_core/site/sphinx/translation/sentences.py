"""Sphinx parses each translated sentence as a document of its own. This keeps that cheap."""

import re

from docutils import nodes
from myst_parser.parsers.sphinx_ import MystParser
from sphinx.application import Sphinx

# One line that starts with a letter, and has no character that could begin any markup.
PLAIN = re.compile(r"[^\W\d_][^\\`*_\[<&{$~|\x00-\x1f]*(?<!\s)")


def connect(app: Sphinx) -> None:
    app.add_source_parser(Parser, override=True)
    app.connect("doctree-read", _adopt_nodes, priority=1000)


class Parser(MystParser):
    """MyST sets up a new parser for each sentence, and most have no markup."""

    def parse(self, inputstring: str, document: nodes.document) -> None:
        is_page = document["source"].endswith(".md")
        if is_page or not PLAIN.fullmatch(inputstring):
            super().parse(inputstring, document)
        else:
            document.append(nodes.paragraph(inputstring, inputstring))


def _adopt_nodes(app: Sphinx, doctree: nodes.document) -> None:
    """A translated node points at its own document, through which the whole site is pickled."""
    for node in doctree.findall():
        node.document = doctree
        for child in node.children:
            child.parent = node
