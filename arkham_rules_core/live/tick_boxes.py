"""A choice of several things: a box for each, or a number for each taker, and one button."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Value, _, say

from .panel import Panel


def ticking_form(
    panel: Panel,
    key: str,
    subsets: Subsets[Any],
    *,
    picked: Value = None,
    label: Callable[[Value], Value] = lambda name: name,
) -> Markup:
    """Nothing is sent before the button is pressed. `picked` is how the form starts.

    `label` words each name, and may word the empty group, which the button says while it holds.
    """
    counts = Counter(picked if isinstance(picked, tuple) else ())
    rows = []
    for name, most in subsets.offered.items():
        if name in subsets.points:
            rows.append(_number(panel, name, label(name), most, counts[name]))
        else:
            rows += [_box(panel, name, label(name), copy < counts[name]) for copy in range(most)]
    buttons = [panel.button(say(_("Confirm")), {"ticked": key}, class_="main confirm")]
    if () in subsets:
        nothing = label(()) or say(_("Choose nothing"))
        buttons.insert(0, panel.button(nothing, {"answer": [key, []]}, class_="main nothing"))
    parts = _how_many(panel, subsets), tag("div", *rows, class_="ticks"), *buttons
    return tag("div", *parts, class_="ticking")


def _how_many(panel: Panel, subsets: Subsets[Any]) -> Markup:
    if len(subsets.sizes) != 1:
        return Markup()
    sentence = _("Share out {count} in all.") if subsets.points else _("Tick {count} of these.")
    return tag("p", panel.words(sentence, count=subsets.sizes[0]), class_="how-many")


def _box(panel: Panel, name: Value, text: Value, ticked: bool) -> Markup:
    state = {"checked": ""} if ticked else {}
    box = tag("input", type="checkbox", autocomplete="off", data_piece=json.dumps(name), **state)
    return tag("label", box, tag("span", panel.label(text)))


def _number(panel: Panel, name: Value, text: Value, most: int, count: int) -> Markup:
    menu = panel.menu({each: each for each in range(most + 1)}, count, data_piece=json.dumps(name))
    return tag("label", tag("span", panel.label(text)), menu)
