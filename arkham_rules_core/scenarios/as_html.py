"""Writes a scenario's runs as HTML that needs no JavaScript."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..diagrams import draw
from ..diagrams.markup import Markup, join, tag
from ..glossary import Glosser
from ..messages import Value, _
from ..steps import Step
from ..words import Words
from .runner import Run
from .story import Row, Story, ruleset_note, step_text, tell


def glossed(text: str, glosser: Glosser) -> Iterator[str]:
    for part, english in glosser.split(text):
        yield part
        if english:
            yield tag("span", f" ({english})", class_="printed", lang="en")


@dataclass
class HtmlWriter:
    words: Words
    glosser: Glosser
    link: Callable[[str], tuple[str, str]]
    """Gives a rule's address and title."""

    def write(self, runs: list[Run]) -> Markup:
        stories = [tell(run) for run in runs]
        situation = self._rows(_("Situation"), stories[0].situation)
        told = map(self._story, runs, stories)
        if note := ruleset_note(runs[0].scenario):
            situation = join([tag("p", self.words.text(note), class_="ruleset-note"), situation])
        return join([situation, tag("div", *told, class_="readings" if runs[1:] else "one-run")])

    def _story(self, run: Run, story: Story) -> Markup:
        parts = [tag("p", self._text(story.reading), class_="reading")] if story.reading else []
        parts.append(self._heading(_("What happens")))
        parts.append(tag("ol", *map(self._step, story.steps), class_="steps"))
        if story.question:
            parts.append(tag("p", self._text(story.question), class_="question"))
        if run.before and run.after and (diagram := draw(run.before, run.after, self.words)):
            parts.append(tag("figure", diagram.svg))
        if story.result:
            parts.append(self._rows(_("What changed"), story.result))
        elif not story.question:
            parts.append(self._heading(_("Nothing changed")))
        ruleset = {"data_ruleset": str(run.reading)} if run.scenario.compare == "ruleset" else {}
        return tag("div", *parts, class_="run", **ruleset)

    def _step(self, step: Step) -> Markup:
        address, title = self.link(step.rule)
        link = tag("a", f"§\u00a0{title}", href=address, class_="cites")
        text = self._text(step_text(step))
        return tag("li", text, " ", link, class_="refused" if step.refused else "step")

    def _heading(self, text: str) -> Markup:
        return tag("p", self.words(text), class_="part")

    def _rows(self, heading: str, rows: list[Row]) -> Markup:
        items = []
        for row in rows:
            subject = [tag("strong", self._text(row.subject))] if row.subject else []
            facts = [tag("span", self._text(fact), class_="fact") for fact in row.facts]
            cells = [part for cell in subject + facts for part in (cell, " ")]
            items.append(tag("li", *cells, class_="piece" if row.subject else "track"))
        return join([self._heading(heading), tag("ul", *items, class_="facts")] if rows else [])

    def _text(self, value: Value) -> Markup:
        return join(
            tag("b", *glossed(part.text, self.glosser))
            if part.is_name
            else join(glossed(part.text, self.glosser))
            for part in self.words.parts(value)
        )
