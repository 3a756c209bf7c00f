"""One screen of a guided game: where we are, the news, the table, and then the question."""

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
        stays = not unfolded and question is not None and self._stays()
        lead = {} if stays or unfolded else {"data_lead": ""}
        where = tag("p", panel.writer.text(self.guide.where(self.game)), class_="where", **lead)
        static = _("Playing needs JavaScript. This is how the game starts.")
        return tag(
            "div",
            tag("p", panel.words(static), class_="without-script"),
            opening if opening and self.at_start else "",
            where,
            *self._story(unfolded),
            *self._news(),
            *([] if question else self._ending()),
            *self._table(),
            self._question(question, stays) if question else "",
            ways_back(panel, None, share=False),
            self._restart() if self.answers else "",
            class_="guided scenario",
        )

    def _stays(self) -> bool:
        minor = all(step.rule in self.guide.minor for step in self.news)
        return bool(self.moment.refusal) or (minor and not self.at_start)

    def _story(self, unfolded: bool) -> Iterator[Markup]:
        """A button, not `details`: the story is long, and is written only on request."""
        label = _("How the game was set up") if self.at_start else _("The story so far")
        action = {"set": {"story": None if unfolded else self.answers}}
        button = self.panel.button(say(label), action, aria_expanded=str(unfolded).lower())
        yield tag("div", button, class_="ways-back story")
        if unfolded:
            yield self.panel.writer.steps(self.story)

    def _news(self) -> Iterator[Markup]:
        if self.news:
            writer = self.panel.writer
            steps = writer.steps(self.news)
            yield tag("div", writer.heading(_("What has just happened")), steps, class_="news")
            yield self.vocabulary.new_in(step.message for step in self.news)

    def _table(self) -> Iterator[Markup]:
        panel, question = self.panel, self.moment.question
        yield tag("figure", self.guide.diagram(self.game, self.news, question, panel.words).svg)
        if question and question.key == "pause":
            return  # Nothing is being decided.
        groups = list(self.guide.rows(self.game, question))
        yield from (panel.writer.paragraphs(heading, rows) for heading, rows in groups)
        shown = (row for _heading, rows in groups for row in rows)
        yield self.vocabulary.fold("table", _("What the words on the table mean"), shown)

    def _question(self, question: Question, leads: bool) -> Markup:
        panel, moment, writer = self.panel, self.moment, self.panel.writer
        prompt, *advice = coaching = self.guide.coach(self.game, question)
        parts = [tag("legend", writer.text(prompt)), self._sentences(advice)]
        parts.append(self.vocabulary.new_in(coaching))
        if moment.refusal:
            parts.append(refusal_note(panel, moment.refusal))
        label = partial(self.guide.label, self.game, question)
        if question.subsets is not None:
            parts.append(several_of(panel, question.key, question.subsets, moment.tried, label))
        else:
            parts.append(one_of(panel, question, moment.tried, label))
            offered = [e for e in (*question.options, *question.barred) if label(e) is not None]
            parts.append(self.vocabulary.fold("choices", _("What these choices mean"), offered))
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
