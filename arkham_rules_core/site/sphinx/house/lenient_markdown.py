"""Reads a house page as people write Markdown, which is less strictly than the site does."""

import re
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform

from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.domain.directives import page_being_read
from arkham_rules_core.site.sphinx.translation.interface import interface, is_house

from .origins import Origin, origins

_OPENING_FENCE = re.compile(r"(`{3,}|~{3,}|:{3,}).*")
# A skipped level of heading, a link that is defined twice, a footnote that nothing cites.
_HARMLESS = ("myst.header", "myst.duplicate_def", "ref.footnote")


def connect(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("env-get-outdated", _every_house_page)
    app.connect("source-read", _begin)
    app.connect("doctree-read", _end, priority=100)
    app.add_transform(FreeDividers)
    app.add_transform(OnlyHouseSlugs)


def _configure(_app: Sphinx, config: Config) -> None:
    config.myst_heading_anchors = 6  # So that a link can name any heading.
    config.suppress_warnings = [*config.suppress_warnings, *_HARMLESS]


class FreeDividers(SphinxTransform):
    """Markdown allows `---` anywhere, and Docutils only between two paragraphs."""

    default_priority = 100

    def apply(self, **_keywords: object) -> None:
        if is_house(self.env.docname):
            for line in list(self.document.findall(nodes.transition)):
                line.parent.replace(line, nodes.raw("", "<hr>", format="html"))


class OnlyHouseSlugs(SphinxTransform):
    """The site's own headings have one anchor each, since every anchor is a lasting address."""

    default_priority = 100

    def apply(self, **_keywords: object) -> None:
        if not is_house(self.env.docname):
            for node in self.document.findall(nodes.Element):
                node.attributes.pop("slug", None)


def _every_house_page(app: Sphinx, env: BuildEnvironment, *_pages: set[str]) -> list[str]:
    """A scenario may read any file, such as card data."""
    return [page for page in env.found_docs if is_house(page)]


def _begin(app: Sphinx, docname: str, source: list[str]) -> None:
    if not is_house(docname):
        return
    env, document = app.env, app.env.current_document
    document.default_domain = env.get_domain("house")
    lines = source[0].split("\n")
    for number, scenario in enumerate(page_being_read(env).scenarios):
        opening = lines[scenario.line - 1]
        lines[scenario.line - 1] = _OPENING_FENCE.sub(rf"\1{{example}} {number}", opening, count=1)
    source[0] = "\n".join(lines)


def _end(app: Sphinx, doctree: nodes.document) -> None:
    if not is_house(docname := app.env.docname):
        return
    for node in list(doctree.findall(nodes.raw)):
        _as_text(node)
    _give_one_title(app, doctree, origins(app.srcdir).get(docname))
    for block in doctree.findall(nodes.literal_block):
        if "house" not in block.parent:  # A language that Pygments lacks would fail the build.
            block["language"] = "text"
        block["force"] = True


def _give_one_title(app: Sphinx, doctree: nodes.document, origin: Origin | None) -> None:
    """Its own, if one heading stands over all the rest. A ruling's question is no title."""
    aside = (nodes.Invisible, nodes.system_message, nodes.footnote, nodes.transition, nodes.raw)
    shown = [each for each in doctree.children if not isinstance(each, aside)]
    if len(shown) == 1 and isinstance(shown[0], nodes.section) and not shown[0]["classes"]:
        return
    if origin:
        title = origin.title or Path(origin.path).stem
    else:
        title = interface(app.config.language).gettext(_("House rules"))
    page = nodes.section("", nodes.title(title, title), *doctree.children)
    doctree.set_id(page)
    doctree[:] = [page]


def _as_text(node: nodes.raw) -> None:
    """HTML is shown as it was typed, bar comments, line breaks and dividers."""
    text = re.sub(r"<!--.*?-->", "", node.astext(), flags=re.DOTALL).strip()
    if re.fullmatch(r"<[bh]r */?>", text):
        return
    if not text or node["format"] != "html":
        node.parent.remove(node)
    elif isinstance(node.parent, nodes.TextElement):
        node.parent.replace(node, nodes.Text(text))
    else:
        node.parent.replace(node, nodes.paragraph(text, text))
