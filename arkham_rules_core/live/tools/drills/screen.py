"""One screen of the drills: the topic and score, a question, and then why."""

from collections.abc import Iterator, Sequence
from typing import Any

from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Plural, _, say
from arkham_rules_core.live.examples.readings import wording
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.state import same
from arkham_rules_core.narration.story import tell

from .drill import Topic
from .sitting import ALL, Sitting


def screen(panel: Panel, topics: Sequence[Topic[Any]]) -> Markup:
    sitting = Sitting(panel, topics)
    answered = sitting.picked is not None
    parts = [
        tag("p", panel.words(_("Answering needs JavaScript.")), class_="without-script"),
        panel.controls(say(_("What to practise"))),
        _score(panel, sitting),
        *_situation(panel, sitting),
        join(_why(panel, sitting)) if answered else _question(panel, sitting),
    ]
    if sitting.progress.scores:
        erase = panel.button(say(_("Erase my progress")), {"reset": True})
        summary = tag("summary", panel.words(_("Start again")))
        parts.append(tag("details", summary, tag("div", erase, class_="ways-back")))
    return tag("div", *parts, class_="drills scenario")


def _lead(leads: bool) -> dict[str, str]:
    return {"data_lead": ""} if leads else {}


def _score(panel: Panel, sitting: Sitting) -> Markup:
    scores = [s for s in sitting.progress.scores.values() if sitting.chosen in (ALL, s.topic)]
    right, answered = sum(each.right for each in scores), sum(each.answered for each in scores)
    text = panel.words(
        _("Your score is {right} out of {answered}."), right=right, answered=answered
    )
    if missed := len(sitting.progress.waiting(sitting.on_offer())):
        due = Plural("{count} question will come back.", "{count} questions will come back.")
        text += " " + panel.words.text(say(due, count=missed))
    return tag("p", text, class_="score")


def _situation(panel: Panel, sitting: Sitting) -> Iterator[Markup]:
    posed, writer = sitting.posed, panel.writer
    title = panel.words(sitting.topic.name)
    waiting = [each.seed for each in sitting.progress.waiting([posed.drill.id])]
    if sitting.picked is None and sitting.seed in waiting:
        title = panel.words(_("{topic}: one that you missed"), topic=say(sitting.topic.name))
    yield tag("p", title, class_="about", **_lead(sitting.tapped("next")))
    if sitting.ruleset:
        yield tag("p", panel.words.text(wording("ruleset", sitting.ruleset)), class_="ruleset-note")
    yield writer.situation(tell(posed.run))
    if sitting.topic.map and (drawn := sitting.topic.map(posed.run.before, panel.words)):
        yield tag("figure", drawn.svg)
    happens, *chance = posed.told
    yield tag("p", writer.text(happens), class_="happens")
    for line in chance:
        yield tag("p", writer.text(line), class_="chance")


def _question(panel: Panel, sitting: Sitting) -> Markup:
    buttons = [
        panel.button(option, {"answer": ["pick", place]})
        for place, option in enumerate(sitting.posed.options)
    ]
    legend = tag("legend", panel.writer.text(sitting.posed.asks))
    return tag("fieldset", legend, tag("div", *buttons, class_="options"), class_="asking")


def _why(panel: Panel, sitting: Sitting) -> Iterator[Markup]:
    posed, writer = sitting.posed, panel.writer
    options = []
    for place, option in enumerate(posed.options):
        mark = ""
        if same(option, posed.answer):
            mark = "right"
        elif place == sitting.picked:
            mark = "wrong"
        options.append(tag("li", panel.label(option), class_=mark))
    wrong = _("Not this one. The answer is “{answer}”. This question will come back.")
    verdict = say(
        _("Right, the answer is “{answer}”.") if sitting.right else wrong, answer=posed.answer
    )
    yield tag("p", writer.text(posed.asks), class_="asked")
    yield tag("ul", *options, class_="options")
    style = "mark right" if sitting.right else "mark wrong"
    yield tag("p", writer.text(verdict), class_=style, **_lead(sitting.tapped("pick")))
    onward = panel.button(say(_("Next question")), {"answer": ["next", True]}, class_="main")
    steps = [writer.heading(_("What happens")), writer.steps(posed.steps)]
    yield tag("div", *steps, tag("div", onward, class_="onward"))
