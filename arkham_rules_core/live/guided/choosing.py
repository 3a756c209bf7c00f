"""The buttons of a question. An illegal answer looks like any other, until the core refuses it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from ...diagrams.markup import Markup, tag
from ...messages import Value, _, say
from ...table import Question
from ..panel import Panel
from .rows import copies_of


def one_of(
    panel: Panel, question: Question, tried: list[Value], label: Callable[[Value], Value]
) -> Markup:
    """An answer whose `label` is `None` is not offered."""
    labels = {each: label(each) for each in (*question.options, *question.barred)}
    offered = [each for each, text in labels.items() if text is not None and each not in tried]
    if question.barred:  # Sorted, so that the order gives nothing away.
        offered.sort(key=lambda each: panel.words.text(labels[each]).lower())
    buttons = (panel.button(labels[each], {"answer": [question.key, each]}) for each in offered)
    return tag("div", *buttons, class_="options")


def picked_so_far(panel: Panel, question: Question) -> tuple[Value, ...] | None:
    """The group that the learner is building, if any. The next answer or undo forgets it."""
    allowed: list[Value] = [(len(panel.replay.used()), group) for group in question.options]
    picked: Value = panel.value("picked", None, lambda given: given is None or given in allowed)
    match picked:
        case (_answers, tuple(group)):
            return group
    return None


def several_of(
    panel: Panel,
    question: Question,
    tried: list[Value],
    label: Callable[[Value], Value],
    pieces: Sequence[str],
) -> Iterator[Markup]:
    """Builds a group one piece at a time. `label` words a piece, and the empty group."""
    picked = picked_so_far(panel, question) or ()

    def pick(group: Value) -> dict[str, object]:
        return {"set": {"picked": [len(panel.replay.used()), group]}}

    buttons = []
    for piece in dict.fromkeys(pieces):
        group = tuple(sorted((*picked, piece), key=str))
        illegal = [each for each in (group, (piece,)) if each in question.barred]
        if group in question.options:
            buttons.append(panel.button(label(piece), pick(group)))
        elif illegal and illegal[0] not in tried:
            buttons.append(panel.button(label(piece), {"answer": [question.key, illegal[0]]}))
    yield tag("div", *buttons, class_="options")
    answer = {"answer": [question.key, picked]}
    if not picked:
        yield tag("div", panel.button(label(()), answer, class_="main"), class_="options")
        return
    chosen = [copies_of(piece, count) for piece, count in Counter(picked).items()]
    confirm = panel.button(say(_("Confirm: {chosen}"), chosen=chosen), answer, class_="main")
    yield tag("div", confirm, panel.button(say(_("Clear the choice")), pick(())), class_="options")
