"""One screen of a guided game: where we are, the news, the question, and then the table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic

from arkham_rules_core.engine.table import Question, Table
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.question_form import refusal_note, ways_back

from .choice_buttons import one_of, several_of
from .game_replay import G, Guide, play
from .vocabulary import Vocabulary

_LUCKS = range(1_000_000)
_NEXT = {
    "drills.html": _("Practise with the drills"),
    "player-aid.html": _("Keep the player aid beside your first real game"),
    "rulebook.html": _("Read the full rules"),
}


def _direct_answers(panel: Panel) -> int:
    """How many of the first answers are followed by any lone option at once, with no answer to it.

    A game that was saved without this value holds no such answer anywhere.
    """
    given = len(panel.given.answers)
    direct = min(given, panel.value("direct", given, lambda n: type(n) is int and n >= 0))
    panel.values["direct"] = direct
    return direct


class Screen(Generic[G]):
    def __init__(self, panel: Panel, guide: Guide[G], lay_out: Callable[[Table], G]) -> None:
        self.panel, self.guide = panel, guide
        self.luck = panel.value("luck", guide.luck, lambda n: type(n) is int and n in _LUCKS)
        direct = _direct_answers(panel)
        self.game, self.moment = play(
            guide, lay_out, self.luck, panel.ask(), lambda: len(panel.replay.used()) > direct
        )
        self.answers = len(panel.replay.used())
        self.at_start = self.answers == len(self.moment.tried)
        # The setup is folded away on the first screen, and its terms wait until play needs them.
        self.story = self.moment.recent if self.at_start else self.moment.earlier
        self.news = [] if self.at_start else self.moment.recent
        met = [step.message for step in self.moment.earlier[self.moment.setup :]]
        self.vocabulary = Vocabulary(panel, self.game.id, guide.known, met + self.moment.coached)

    def html(self, opening: Markup | None = None) -> Markup:
        """`opening` is shown until the first choice is made."""
        panel, question = self.panel, self.moment.question
        unfolded = panel.value("story", None, lambda n: n in (None, self.answers)) is not None
        refused = self.moment.refusal is not None and question is not None and not unfolded
        lead = {} if refused or unfolded else {"data_lead": ""}
        where = tag("p", panel.writer.text(self.guide.where(self.game)), class_="where", **lead)
        static = _("Playing needs JavaScript. This is how the game starts.")
        return tag(
            "div",
            tag("p", panel.words(static), class_="without-script"),
            opening if opening and self.at_start else "",
            *self._story(unfolded),
            where,
            self._news(),
            *([self._question(question, refused)] if question else self._ending()),
            *self._new_words(),
            ways_back(panel, None, share=False),
            *self._table(),
            self._restart() if self.answers else "",
            class_="guided scenario",
        )

    def _story(self, unfolded: bool) -> Iterator[Markup]:
        """A button, not `details`: the story is long, and is written only on request."""
        label = _("How the game was set up") if self.at_start else _("The story so far")
        action = {"set": {"story": None if unfolded else self.answers}}
        button = self.panel.button(say(label), action, aria_expanded=str(unfolded).lower())
        yield tag("div", button, class_="ways-back story")
        if unfolded:
            yield self.panel.writer.steps(self.story)

    def _news(self) -> Markup:
        if not self.news:
            return Markup()
        writer = self.panel.writer
        heading = writer.heading(_("What has just happened"))
        return tag("div", heading, writer.steps(self.news), class_="news")

    def _new_words(self) -> Iterator[Markup]:
        """They follow the question, so that nothing parts it from the news."""
        question = self.moment.question
        coaching = self.guide.coach(self.game, question) if question else []
        yield self.vocabulary.new_in([*(step.message for step in self.news), *coaching])
        if question and question.subsets is None:
            label = partial(self.guide.label, self.game, question)
            offered = [e for e in (*question.options, *question.barred) if label(e) is not None]
            yield self.vocabulary.fold("choices", _("What these choices mean"), offered)

    def _table(self) -> Iterator[Markup]:
        panel, question = self.panel, self.moment.question
        figure = tag("figure", self.guide.diagram(self.game, self.news, question, panel.words).svg)
        if question and question.key == "pause":  # Nothing is being decided.
            yield figure
            return
        groups = dict(self.guide.rows(self.game, question))
        written = {name: panel.writer.paragraphs(name, rows) for name, rows in groups.items()}
        if question:
            yield from [written.pop(name) for name in self.guide.foremost.get(question.key, ())]
        yield figure
        yield from written.values()
        shown = (row for rows in groups.values() for row in rows)
        yield self.vocabulary.fold("table", _("What the words on the table mean"), shown)

    def _question(self, question: Question, leads: bool) -> Markup:
        panel, moment, writer = self.panel, self.moment, self.panel.writer
        prompt, *advice = self.guide.coach(self.game, question)
        parts = [tag("legend", writer.text(prompt)), self._sentences(advice)]
        if moment.refusal:
            parts.append(refusal_note(panel, moment.refusal))
        label = partial(self.guide.label, self.game, question)
        if question.subsets is not None:
            parts.append(several_of(panel, question.key, question.subsets, moment.tried, label))
        else:
            parts.append(one_of(panel, question, moment.tried, label))
        lead = {"data_lead": ""} if leads else {}
        return tag("fieldset", *parts, class_="asking", tabindex="-1", **lead)

    def _sentences(self, messages: list[Message]) -> Markup:
        texts = (part for each in messages for part in (self.panel.writer.text(each), " "))
        return tag("p", *texts, class_="coaching")

    def _ending(self) -> Iterator[Markup]:
        panel = self.panel
        links = (tag("li", tag("a", panel.words(text), href=to)) for to, text in _NEXT.items())
        again = {"set": {"luck": (self.luck + 1) % len(_LUCKS)}, "forget": True}
        yield tag(
            "div",
            panel.writer.heading(_("The end")),
            self._sentences(self.guide.ending(self.game)),
            panel.writer.heading(_("Where to go next")),
            tag("ul", *links),
            panel.button(say(_("Play again, with different luck")), again, class_="main"),
            class_="ending",
        )

    def _restart(self) -> Markup:
        """Folded, so that a thumb that misses Undo loses nothing."""
        button = self.panel.button(say(_("Erase this game and start again")), {"reset": True})
        summary = tag("summary", self.panel.words(_("Start again")))
        return tag("details", join([summary, button]), class_="restart")
