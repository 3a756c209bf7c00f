"""The buttons of a question. An illegal answer looks like any other, until the core refuses it."""

from collections.abc import Callable
from typing import Any

from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Value
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.tick_boxes import ticking_form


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


def several_of(
    panel: Panel,
    key: str,
    subsets: Subsets[Any],
    tried: list[Value],
    label: Callable[[Value], Value],
) -> Markup:
    """The form starts as it was last refused, or as a saved game left it."""
    answers = len(panel.replay.used())

    def is_begun(given: Value) -> bool:
        return isinstance(given, tuple) and given[:-1] == (answers,) and subsets.offers(given[-1])

    begun: Any = panel.value("picked", None, lambda given: given is None or is_begun(given))
    picked = tried[-1] if tried else begun and begun[-1]
    return ticking_form(panel, key, subsets, picked=picked, label=label)
