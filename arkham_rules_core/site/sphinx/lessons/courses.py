"""A course: the list of lessons on `GAME/learn/index`, and the way from each to the next."""

from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import logging

from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.domain.records import records
from arkham_rules_core.site.sphinx.html_builder import page_address
from arkham_rules_core.site.sphinx.translation.interface import game_of_page, interface

from .predictions import with_class

logger = logging.getLogger(__name__)


def connect(app: Sphinx) -> None:
    app.add_post_transform(Course)
    app.connect("doctree-read", _check_page)
    app.connect("html-page-context", _add_files)


def _course_of(docname: str) -> str | None:
    """The index of the course that a page belongs to."""
    folder = f"{game_of_page(docname)}/learn/"
    return f"{folder}index" if docname.startswith(folder) else None


def _check_page(app: Sphinx, doctree: nodes.document) -> None:
    page, found = app.env.docname, records(app.env)
    is_lesson = _course_of(page) not in (None, page)
    if is_lesson != bool(with_class(doctree, "prediction")):
        logger.warning("Every lesson has predictions, and no other page has.", location=page)
    for kind, id in found.on_page.get(page, ()) if is_lesson else ():
        if kind in ("rule", "ruling"):
            logger.warning(
                f"A lesson simplifies, so it states no {kind}. Link to one in a chapter.",
                location=found.of_kind(kind)[id].location,
            )


def _add_files(
    app: Sphinx, page: str, _template: str, _context: dict[str, Any], _tree: object
) -> None:
    if _course_of(page):
        app.add_css_file("css/lessons.css", priority=900)
        app.add_js_file("js/lessons.js", type="module")


class Course(SphinxPostTransform):
    default_priority = 410  # After the page is rendered.
    formats = ("html",)

    def run(self, **_keywords: object) -> None:
        self.page = self.env.current_document.docname
        index = _course_of(self.page)
        self.lessons = self.env.toctree_includes.get(index or "", [])
        if index and self.lessons and self.page in (index, *self.lessons):
            self.index = index
            section = next(self.document.findall(nodes.section))
            if self.page == index:
                place = next(section.findall(nodes.compound))
                place.parent.insert(place.parent.index(place), self._raw(self._contents()))
            else:
                section.insert(1, self._raw(self._place()))
                self.document += self._raw(self._way_on())

    def _raw(self, markup: Markup) -> nodes.raw:
        return nodes.raw("", markup, format="html")

    def _say(self, text: str, **values: object) -> str:
        return interface(self.config.language).gettext(text).format(**values)

    def _link(self, page: str, text: str, **attributes: str) -> Markup:
        return tag("a", text, href=page_address(self.page, page), **attributes)

    def _title(self, page: str) -> str:
        return self.env.titles[page].astext()

    def _place(self) -> Markup:
        number, total = self.lessons.index(self.page) + 1, len(self.lessons)
        text = self._say(_("Lesson {number} of {total}"), number=number, total=total)
        game = str(game_of_page(self.page))
        return tag("p", self._link(self.index, text), class_="lesson-place", data_course=game)

    def _after(self, lesson: str) -> str:
        return self.env.collect_relations()[lesson][2] or self.index

    def _way_on(self) -> Markup:
        after = self._after(self.page)
        text = _("Next lesson: {title}") if after in self.lessons else _("What next: {title}")
        onward = self._link(after, self._say(text, title=self._title(after)), class_="onward")
        return tag("p", onward, self._link(self.index, self._say(_("All lessons"))), class_="way")

    def _contents(self) -> Markup:
        items = []
        for lesson in self.lessons:
            found = with_class(self.env.get_doctree(lesson), "prediction")
            ids = " ".join(each["scenario"] for each in found)
            link = self._link(lesson, self._title(lesson))
            items.append(tag("li", link, tag("span", class_="score"), data_predictions=ids))
        after = self._after(self.lessons[-1])
        then = self._say(_("What next: {title}"), title=self._title(after))
        undo = self._say(_("Undo last change"))
        ways = [
            self._link(self.lessons[0], self._say(_("Start")), class_="onward start"),
            self._link(
                self.lessons[0], self._say(_("Continue")), class_="onward resume", hidden=""
            ),
            self._link(after, then, class_="onward finished", hidden=""),
            tag("button", self._say(_("Start again")), type="button", class_="forget", hidden=""),
            tag("button", undo, type="button", class_="bring-back", hidden=""),
        ]
        notes = {
            "blocked": _("This browser does not let us save your progress. Every lesson works."),
            "unreadable": _(
                "Your saved progress could not be read. "
                "It stays on this device until you start again here."
            ),
        }
        return tag(
            "div",
            tag("p", *ways, class_="way"),
            join(tag("p", self._say(text), class_=name, hidden="") for name, text in notes.items()),
            tag("ol", *items),
            class_="course",
            data_course=str(game_of_page(self.page)),
            data_done=self._say(_("Done")),
        )
