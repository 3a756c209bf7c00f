"""A scenario with its controls: as checked, or as the reader has varied it."""

from functools import partial

from ...diagrams.markup import Markup, join, tag
from ...messages import Value, _, say
from ...scenarios import Run, Scenario, run
from ...scenarios.games import OPEN_POINTS
from ...scenarios.scenario import Setting
from ...words import Words
from ..asking import question_form, ways_back
from ..panel import Panel
from .labels import label_of

_SIDE_BY_SIDE = "side-by-side"


def words(language: str, scenario: Scenario) -> Words:
    return Words(language, scenario.game, "live-examples", "live")


def show(panel: Panel, scenario: Scenario) -> Markup:
    values = {name: _control(panel, scenario, name) for name in scenario.vary}
    readings = _other_readings(panel, scenario)
    varied = values != scenario.defaults or bool(readings or panel.given.answers or panel.chance)
    shown = _compared(panel, scenario)
    if scenario.game == "card-game" and scenario.compare != "ruleset":
        readings["ruleset"] = panel.ruleset(scenario.ruleset)
        varied |= scenario.ruleset not in (None, readings["ruleset"])

    def play(reading: str | None) -> Run:
        if varied:
            return run(scenario, values, reading, readings=readings, ask=panel.ask())
        return run(scenario, None, reading, readings=readings)

    runs = [play(reading) for reading in shown]
    _offer_readings(panel, scenario, runs)
    panel.writer.ask = partial(question_form, panel)
    note = None
    if varied and "ruleset" in readings:
        note = say(OPEN_POINTS["ruleset"].readings[readings["ruleset"]])
    story = panel.writer.write(runs, note)
    standing = say(_("Your own variation") if varied else _("The checked example"))
    changed = varied or shown != scenario.readings
    parts = [
        tag("p", panel.words.text(standing), class_="standing") if varied else "",
        story,
        _crash(panel, runs),
        panel.controls(say(_("{standing}: try other values"), standing=standing)),
        ways_back(panel, say(_("Back to the checked example"))) if changed else "",
    ]
    return tag("div", join(parts), class_="varied" if varied else "checked")


def _control(panel: Panel, scenario: Scenario, name: str) -> Setting:
    default = scenario.defaults[name]
    if isinstance(default, bool):
        return panel.switch(name, label_of(name), default)
    return panel.pick(name, label_of(name), scenario.vary[name], default)


def _wordings(point: str) -> dict[str, Value]:
    return {id: say(text) for id, text in OPEN_POINTS[point].readings.items()}


def _compared(panel: Panel, scenario: Scenario) -> list[str | None]:
    if not (point := scenario.compare):
        return [None]
    label = say(_("Ruleset") if point == "ruleset" else _("Reading"))
    options = {_SIDE_BY_SIDE: say(_("Side by side")), **_wordings(point)}
    chosen = panel.pick(point, label, options, _SIDE_BY_SIDE)
    return scenario.readings if chosen == _SIDE_BY_SIDE else [chosen]


def _other_readings(panel: Panel, scenario: Scenario) -> dict[str, str]:
    """The reader's readings that are not ours, of points that the scenario does not compare."""
    return {
        name: reading
        for name, point in OPEN_POINTS.items()
        if name not in ("ruleset", scenario.compare)
        for reading in list(point.readings)[1:]
        if panel.given.values.get(name) == reading
    }


def _offer_readings(panel: Panel, scenario: Scenario, runs: list[Run]) -> None:
    """A menu for each open point that came up on the way, or that the reader has set."""
    met = {name for each in runs for table in each.tables for name in table.consulted}
    met |= _other_readings(panel, scenario).keys()
    for name in sorted(met - {"ruleset", scenario.compare}):
        label = say(_("A point with no official answer"))
        panel.pick(name, label, _wordings(name), OPEN_POINTS[name].default)


def _crash(panel: Panel, runs: list[Run]) -> Markup:
    """The example's later lines assume its first result, which a variation can take away."""
    if not any(each.crash for each in runs):
        return Markup()
    text = say(_("The example ends here: its next move does not fit this situation."))
    return tag("p", panel.words.text(text), class_="question")
