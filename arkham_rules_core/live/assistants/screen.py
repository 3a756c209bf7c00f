"""One screen of an assistant: what to do now, the next question, and the ways back."""

from collections.abc import Callable

from ...diagrams.markup import Markup, join, tag
from ...messages import Message, _, say
from ..panel import Panel
from .interview import Answered, Asked, Interview, Note


def screen(panel: Panel, conduct: Callable[[Interview], None], again: str) -> Markup:
    """`again` is the label of the button that follows the last instruction."""
    interview = Interview(panel)
    asked = None
    try:
        conduct(interview)
    except Asked as question:
        asked = question
    afresh = {"set": interview.lasting, "forget": True}
    now = [_notes(panel, interview.notes)]
    if asked:
        now.append(_question(panel, asked))
    else:
        now.append(tag("p", panel.words(_("That is all.")), class_="finished"))
        now.append(tag("div", panel.button(say(again), afresh, class_="main"), class_="ways-back"))
    buttons = []
    if panel.replay.used():
        buttons.append(panel.button(say(_("Undo")), {"undo": True}))
        buttons += [panel.button(say(_("Start again")), afresh)] if asked else []
    if interview.remembered:
        buttons.append(panel.button(say(_("New game")), {"reset": True}))
    parts = [
        tag("div", *now, class_="now", data_lead=""),
        tag("div", *buttons, class_="ways-back") if buttons else "",
        _remembered(panel, interview.remembered),
        _earlier(panel, interview.earlier),
    ]
    return tag("div", *parts, class_="assistant")


def card_screen(panel: Panel, conduct: Callable[[Interview, str], None], again: str) -> Markup:
    """`conduct` is also given the ruleset."""
    ruleset = panel.ruleset()
    if ruleset == panel.site.ruleset:  # Not saved, so that it goes on following the reader's.
        del panel.values["ruleset"]
    shown = screen(panel, lambda interview: conduct(interview, ruleset), again)
    return join([shown, panel.controls(say(_("Your rules")))])


def _notes(panel: Panel, notes: list[Note]) -> Markup:
    if not notes:
        return Markup()
    items = (_line(panel, note) for note in notes)
    return join([panel.writer.heading(_("Now, in this order")), tag("ol", *items, class_="steps")])


def _line(panel: Panel, line: Note | Answered) -> Markup:
    text = panel.writer.text
    if isinstance(line, Answered):
        answer = tag("strong", panel.label(line.answer))
        return tag("li", text(line.prompt), " ", answer, class_="answered")
    return tag("li", text(line.message), " ", panel.writer.cite(line.rule), class_=line.kind)


def _question(panel: Panel, asked: Asked) -> Markup:
    legend = tag("legend", panel.writer.text(asked.prompt))
    hint = [panel.writer.text(asked.hint), " "] if asked.hint else []
    why = tag("p", *hint, panel.writer.cite(asked.rule) if asked.rule else "", class_="hint")
    buttons = [
        panel.button(text, {"answer": [asked.key, option]})
        for option, text in asked.options.items()
    ]
    numbers = all(type(option) is int for option in asked.options)
    options = tag("div", *buttons, class_="options numbers" if numbers else "options")
    return tag("fieldset", legend, why, options, class_="asking")


def _remembered(panel: Panel, facts: list[Message]) -> Markup:
    if not facts:
        return Markup()
    return tag("p", " · ".join(map(panel.words.text, facts)), class_="remembered")


def _earlier(panel: Panel, lines: list[Note | Answered]) -> Markup:
    if not lines:
        return Markup()
    items = tag("ul", *(_line(panel, line) for line in lines))
    return tag("details", tag("summary", panel.words(_("So far"))), items, data_fold="so-far")
