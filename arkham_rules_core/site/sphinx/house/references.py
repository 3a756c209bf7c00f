"""Points a house page's links and pictures at the files beside the user's own."""

import os
from pathlib import Path
from urllib.parse import unquote, urlsplit

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

from arkham_rules_core.site.build.house_pages import is_draft

from .origins import origins

logger = logging.getLogger(__name__)
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def connect(app: Sphinx) -> None:
    app.connect("doctree-read", _repoint, priority=200)  # Before Sphinx looks for the files.


def _repoint(app: Sphinx, doctree: nodes.document) -> None:
    if not (origin := origins(app.srcdir).get(app.env.docname)):
        return
    folder = Path(origin.path).parent
    for link in list(doctree.findall(addnodes.pending_xref)):
        if link["reftype"] == "myst":
            _link(app, link, folder)
    for picture in list(doctree.findall(nodes.image)):
        _picture(app, picture, folder)


def _link(app: Sphinx, link: addnodes.pending_xref, folder: Path) -> None:
    """It may lead to another house page, or to `/board-game/combat.md`, which MyST has found."""
    written = link["reftarget"]
    if link["refdomain"] == "doc":  # MyST took it for the name of a copy.
        if not written.startswith("house/"):
            return
        written, heading = f"{written.removeprefix('house/')}.md", link["reftargetid"]
    else:
        written, _hash, heading = unquote(written).partition("#")
    pages = {origin.path: docname for docname, origin in origins(app.srcdir).items()}
    if page := pages.get(os.path.realpath(folder / written)) if written else app.env.docname:
        link.attributes.update(refdomain="doc", reftarget=page, reftargetid=heading or None)
        return
    if is_draft(folder / written):
        cause = "leads to a draft, which is not published. Remove the link, or publish that page."
    else:
        cause = (
            "leads to no page or heading. Add a Markdown file with --pages, "
            "write a heading as #small-letters, or start a web address with https://"
        )
    logger.warning(f'The link to "{written}" {cause}', location=link)
    link.parent.replace(link, link.children)


def _picture(app: Sphinx, picture: nodes.image, folder: Path) -> None:
    written = unquote(picture["uri"])
    if written.startswith("data:"):
        return
    if written.startswith(("https://", "http://")):  # The site loads nothing from elsewhere.
        label = picture.get("alt") or urlsplit(written).path.rpartition("/")[2]
        link = nodes.reference("", label, refuri=picture["uri"])
        inline = isinstance(picture.parent, nodes.TextElement)
        picture.replace_self(link if inline else nodes.paragraph("", "", link))
    elif (path := folder / written).suffix.lower() in _PICTURES and os.path.isfile(path):  # noqa: PTH113
        picture["uri"] = Path(os.path.relpath(path, app.srcdir / "house")).as_posix()
    else:
        kinds = ", ".join(_PICTURES)
        logger.warning(f'The picture "{written}" is missing, or not {kinds}.', location=picture)
        picture.parent.remove(picture)
