"""Puts one of the table's questions to the reader, and offers ways back."""

from collections.abc import Iterator

from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.narration.events import step_text

from .panel import Panel
from .tick_boxes import ticking_form

_MOST_BUTTONS = 20


def question_form(panel: Panel, question: Question, *, barred: bool = False) -> Markup:
    """With `barred`, illegal options stand among the legal ones, and the core refuses them."""
    prompt = question.prompt
    if question.kind == "choice":
        prompt = say(_("A choice for {who}. {prompt}"), who=question.who, prompt=prompt)
    if question.kind == "roll":
        parts = list(_dice(panel, question))
    elif question.subsets is not None:
        parts = [refusal_note(panel, question.refusal)] if question.refusal else []
        picked = question.refusal["answer"] if question.refusal else None
        parts.append(ticking_form(panel, question.key, question.subsets, picked=picked))
    else:
        parts = list(_options(panel, question, barred))
    if question.kind != "choice":
        label = _("Roll at random") if question.kind == "roll" else _("Draw at random")
        parts.insert(0, panel.button(say(label), {"chance": question.key}, class_="main"))
    legend = tag("legend", panel.writer.text(prompt))
    return tag("fieldset", legend, *parts, class_="asking", tabindex="-1")


def refusal_note(panel: Panel, refusal: Step) -> Markup:
    why = panel.writer.text(step_text(refusal)), " ", panel.writer.cite(refusal.rule)
    return tag("p", *why, class_="refusal", role="alert")


def _dice(panel: Panel, question: Question) -> Iterator[Markup]:
    faces = {face: face for face in question.options}
    menus = [
        panel.menu(faces, 1, aria_label=panel.words(_("Die {number}"), number=number + 1))
        for number in range(question.dice)
    ]
    yield tag("div", *menus, class_="dice")
    yield panel.button(say(_("Use these dice")), {"gather": question.key, "dice": True})


def _options(panel: Panel, question: Question, barred: bool) -> Iterator[Markup]:
    options = {each: _worded(each, question) for each in question.options}
    if barred and question.barred:  # Sorted, so that the order gives nothing away.
        options |= {each: _worded(each, question) for each in question.barred}
        options = dict(sorted(options.items(), key=lambda pair: panel.words.text(pair[1])))
    if len(options) <= _MOST_BUTTONS:
        for option, text in options.items():
            yield panel.button(text, {"answer": [question.key, option]})
    else:
        yield panel.menu(options, None, aria_label=panel.words.text(question.prompt))
        yield panel.button(say(_("Choose this")), {"gather": question.key})


def _worded(option: Value, question: Question) -> Value:
    return say("{token:+}", token=option) if question.kind == "draw" else option


def ways_back(panel: Panel, reset: Message | None, *, share: bool = True) -> Markup:
    """Undo if there is an answer to take back, a reset button with this label, and Share."""
    buttons = [panel.button(say(_("Undo")), {"undo": True})] if panel.replay.used() else []
    if reset:
        buttons.append(panel.button(reset, {"reset": True}))
    if share:
        buttons.append(panel.button(say(_("Share this situation")), {"share": True}))
    return tag("div", join(buttons), class_="ways-back")
