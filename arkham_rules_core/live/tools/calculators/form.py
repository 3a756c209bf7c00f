"""The controls that the calculators share."""

from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.question_form import ways_back

from .results import note


class Numbers:
    """Menus of numbers. A link may hold any number, so that `check` can state the limit."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._asked: list[tuple[Message, int, range]] = []

    def pick(
        self, name: str, label: Message, offered: range, default: int, limit: range | None = None
    ) -> int:
        """`limit` is what a link may hold, where that is more than the menu offers."""
        value = self._panel.value(name, default, lambda given: type(given) is int)
        self._asked.append((label, value, limit or offered))
        return self._panel.pick(name, label, _options(offered, value), default)

    def optional(
        self, name: str, label: Message, offered: range, blank: Message, limit: range
    ) -> int | None:
        """Like `pick`, for a number that the reader may not have given. `blank` says so."""
        value: int | None = self._panel.value(
            name, None, lambda given: given is None or type(given) is int
        )
        if value is not None:
            self._asked.append((label, value, limit))
        options: dict[int | None, Value] = {None: blank}
        options.update(_options(offered, value).items())
        return self._panel.pick(name, label, options, None)

    def check(self) -> None:
        for label, value, limit in self._asked:
            if value not in limit:
                reason = _("{what}: the limit is a whole number from {low} to {high}.")
                raise OddsError(reason, what=label, low=limit[0], high=limit[-1])


def _options(offered: range, value: int | None) -> dict[int, Value]:
    numbers = offered if value is None else sorted({*offered, value})
    return {each: say("{number:+}", number=each) if offered[0] < 0 else each for each in numbers}


def named(name: str) -> Message:
    """A glossary entry as a label."""
    return say("{name}", name=name)


def blessing_or_curse(panel: Panel) -> str:
    options = {"neither": say(_("Neither")), "blessing": "blessing", "curse": "curse"}
    return panel.pick("blessing-or-curse", say(_("Blessing or Curse")), options, "neither")


def cards_counted(panel: Panel, blessing: str, others: list[Message]) -> Markup:
    """`blessing` is what `blessing_or_curse` gave."""
    cards = others if blessing == "neither" else [named(blessing), *others]
    return (
        note(panel, say(_("The odds also count your {cards}."), cards=cards)) if cards else Markup()
    )


def fold(panel: Panel, name: str, title: Message) -> Markup:
    """The controls asked for since the last group, folded away."""
    summary = tag("summary", panel.words.text(title))
    group = panel.controls(title)
    return tag("details", summary, group, class_="controls", data_fold=name)


def calculator(panel: Panel, answer: Markup, controls: list[Markup], details: Markup) -> Markup:
    """The answer stays in sight for as long as a control is."""
    back = ways_back(panel, say(_("Reset the calculator")))
    return tag("div", tag("div", answer, *controls), details, back, class_="calculator")
