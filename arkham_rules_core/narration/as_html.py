"""Writes a scenario's runs as HTML that needs no JavaScript."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from arkham_rules_core.diagrams import draw
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Message, Value, _
from arkham_rules_core.language.words import Words

from .deciding import MARK, narrated
from .events import Event, events
from .games import learn_names
from .phrases import Paragraph
from .story import Story, ruleset_note, tell
from .told import Told


def glossed(text: str, glosser: Glosser) -> Iterator[str]:
    for part, english in glosser.split(text):
        yield part
        if english:
            yield tag("span", f" ({english})", class_="printed", lang="en")


def _spaced(cells: Iterable[Markup]) -> list[str]:
    return [part for cell in cells for part in (" ", cell)][1:]


@dataclass
class HtmlWriter:
    words: Words
    glosser: Glosser
    link: Callable[[str], tuple[str, str]]
    """Gives a rule's address and title."""
    ask: Callable[[Question], Markup] | None = None
    """Lets the reader answer the question at which a run has stopped."""

    def write(self, runs: Sequence[Told], note: Message | None = None) -> Markup:
        """`note` replaces the line that says which ruleset a checked example is for."""
        for run in runs:
            learn_names(self.words, run.before, run.after)
        stories = [tell(run) for run in runs]
        situation = self.situation(stories[0])
        told = map(self._story, runs, stories, narrated(runs))
        if note := note or ruleset_note(runs[0].scenario):
            situation = join([tag("p", self.words.text(note), class_="ruleset-note"), situation])
        return join([situation, tag("div", *told, class_="readings" if runs[1:] else "one-run")])

    def situation(self, story: Story) -> Markup:
        return self.paragraphs(_("Situation"), story.situation)

    def _story(self, run: Told, story: Story, told: list[Event]) -> Markup:
        parts = [tag("p", self.text(story.reading), class_="reading")] if story.reading else []
        parts += [self.heading(_("What happens")), self.events(told)]
        ruleset = {"data_ruleset": str(run.reading)} if run.scenario.compare == "ruleset" else {}
        return tag("div", *parts, self.ending(run, story), class_="run", **ruleset)

    def ending(self, run: Told, story: Story) -> Markup:
        """What follows the steps."""
        parts = []
        if story.question:
            style = "question without-script" if self.ask else "question"
            parts.append(tag("p", self.text(story.question), class_=style))
        if run.before and run.after and (diagram := draw(run.before, run.after, self.words)):
            parts.append(tag("figure", diagram.svg))
        if story.result:
            parts.append(self.paragraphs(_("What changed"), story.result))
        elif not story.question:
            parts.append(self.heading(_("Nothing changed")))
        if run.question and self.ask:
            parts.append(self.ask(run.question))
        return join(parts)

    def steps(self, steps: Iterable[Step]) -> Markup:
        return self.events(events(steps))

    def events(self, told: Iterable[Event]) -> Markup:
        return tag("ol", *map(self._event, told), class_="steps")

    def cite(self, rule: str) -> Markup:
        address, title = self.link(rule)
        if not address:  # A rule of someone's own.
            return tag("span", f"§\u00a0{title}", class_="cites")
        return tag("a", f"§\u00a0{title}", href=address, class_="cites")

    def _event(self, event: Event) -> Markup:
        cells = [*map(self.text, event.sentences), *map(self.cite, event.rules)]
        style = "refused" if event.refused else "step"
        if event.decides:
            cells.append(tag("strong", self.words(MARK), class_="deciding"))
            style += " decides"
        return tag("li", *_spaced(cells), class_=style)

    def heading(self, text: str) -> Markup:
        return tag("p", self.words(text), class_="part")

    def paragraphs(self, heading: str, paragraphs: Sequence[Paragraph]) -> Markup:
        items = [tag("li", *_spaced(map(self.text, sentences))) for sentences in paragraphs]
        return join([self.heading(heading), tag("ul", *items, class_="facts")] if items else [])

    def text(self, value: Value) -> Markup:
        pieces: list[str] = []
        for text, is_name in self.words.parts(value):
            if is_name:
                pieces.append(tag("b", *glossed(text, self.glosser)))
            elif text:
                pieces += glossed(text, self.glosser)
        return join(pieces)
