"""The `chapters` directive: a game's whole rulebook on one page, without its examples."""

from pathlib import PurePosixPath

from docutils import nodes
from sphinx import addnodes
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util.osutil import relative_uri

from arkham_rules_core.site.sphinx.domain.directives import Slot
from arkham_rules_core.site.sphinx.translation.interface import game_of_page


class GatherChapters(SphinxPostTransform):
    """The chapters are those of the game's `toctree`s of the class `rulebook`."""

    default_priority = 5  # Before links are resolved.

    def run(self, **_keywords: object) -> None:
        for slot in list(self.document.findall(Slot)):
            if slot["kind"] != "chapters":
                continue
            index = self.env.get_doctree(f"{game_of_page(self.env.current_document.docname)}/index")
            trees = index.findall(addnodes.toctree)
            groups = [each for each in trees if "rulebook" in each.parent["classes"]]
            self.document["chapters"] = [name for each in groups for name in each["includefiles"]]
            chapters = [self._chapter(docname) for docname in self.document["chapters"]]
            slot.replace_self([_contents(chapters), *chapters])

    def _chapter(self, docname: str) -> nodes.section:
        chapter = next(self.env.get_doctree(docname).findall(nodes.section)).deepcopy()
        for node in list(chapter.findall(nodes.container)):
            if {"scenario", "spoiler"} & set(node["classes"]):
                node.parent.remove(node)
        for link in chapter.findall(addnodes.pending_xref):
            link["refdoc"] = self.env.current_document.docname  # A chapter may be in a folder.
        name = PurePosixPath(docname).name
        for number, section in enumerate(chapter.findall(nodes.section)):
            section["ids"] = [f"chapter-{name}" + (f"-{number}" if number else "")]
        chapter["classes"].append("chapter")
        return chapter


def _contents(chapters: list[nodes.section]) -> nodes.enumerated_list:
    contents = nodes.enumerated_list(classes=["chapters"])
    for chapter in chapters:
        link = nodes.reference("", chapter[0].astext(), refid=chapter["ids"][0])
        contents += nodes.list_item("", nodes.paragraph("", "", link))
    return contents


class LinkWithinPage(SphinxPostTransform):
    default_priority = 300  # After links are resolved.

    def run(self, **_keywords: object) -> None:
        chapters: list[str] = self.document.get("chapters", [])
        here = f"{self.env.current_document.docname}.html"
        names = {relative_uri(here, f"{each}.html"): PurePosixPath(each).name for each in chapters}
        for link in self.document.findall(nodes.reference):
            page, _mark, anchor = link.get("refuri", "").partition("#")
            if name := names.get(page):
                link["refuri"] = f"#{anchor}" if anchor.startswith("rule-") else f"#chapter-{name}"
