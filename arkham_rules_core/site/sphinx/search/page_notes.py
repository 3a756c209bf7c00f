"""What the search needs from a page besides its rules and rulings."""

from dataclasses import dataclass, field

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx

from arkham_rules_core.site.sphinx.domain.passages import plain
from arkham_rules_core.site.sphinx.domain.records import records


@dataclass
class Notes:
    anchor: str = ""
    opening: str = ""
    """The anchor of the page's title, and its first paragraph."""
    hidden_anchors: set[str] = field(default_factory=set)
    hidden_lines: set[str] = field(default_factory=set)
    """These two are what lies under a spoiler notice."""
    mentions: list[tuple[str, str]] = field(default_factory=list)
    """A rule's or ruling's anchor, with a link's words or what an example after it shows."""


def note_page(app: Sphinx, doctree: nodes.document) -> None:
    notes, hidden, latest = Notes(), set[nodes.Element](), ""
    for node in doctree.findall(nodes.Element):
        kind, id = node.get("arkham", ("", ""))
        if isinstance(node, nodes.section):
            notes.anchor = notes.anchor or node["ids"][0]
        elif isinstance(node, nodes.paragraph):
            notes.opening = notes.opening or plain(node)
        if "spoiler" in node["classes"] or node.parent in hidden:
            hidden.add(node)
            notes.hidden_anchors.add(f"{kind}-{id}")
            notes.hidden_lines.add(node.astext().replace("\n", " "))
        elif isinstance(node, addnodes.pending_xref) and node.get("refexplicit"):
            notes.mentions.append((f"{node['reftype']}-{node['reftarget']}", node.astext()))
        elif kind == "scenario":
            notes.mentions.append((latest, records(app.env).scenarios[id].title))
        elif kind:
            latest = f"{kind}-{id}"
    # Sphinx forgets a page's metadata when the page changes or goes.
    app.env.metadata[app.env.docname]["search"] = notes


def page_notes(app: Sphinx) -> dict[str, Notes]:
    return {docname: app.env.metadata[docname]["search"] for docname in app.env.found_docs}
