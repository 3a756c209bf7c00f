"""A scenario with its controls: as checked, or as the reader has varied it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.language.words import Words
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.question_form import question_form, ways_back
from arkham_rules_core.live.replay import Replay
from arkham_rules_core.live.state import BadState
from arkham_rules_core.narration.games import OPEN_POINTS
from arkham_rules_core.scenarios import Run, Scenario, run
from arkham_rules_core.scenarios.scenario import Setting

from . import readings
from .labels import label_of, options_of


def words(language: str, scenario: Scenario) -> Words:
    return Words(language, scenario.game, "live-examples", "live")


def show(panel: Panel, scenario: Scenario) -> Markup:
    if panel.strict and panel.given.values.keys() - scenario.vary.keys() - OPEN_POINTS.keys():
        raise BadState("It has a value that the example does not vary.")
    values = {name: _control(panel, scenario, name) for name in scenario.vary}
    fixed = readings.set_by([run(scenario, None, scenario.readings[0], snapshot=False)])
    ruleset = fixed.get("ruleset")
    usual = ruleset or scenario.ruleset or panel.site.ruleset
    if scenario.game == "card-game" and scenario.compare != "ruleset" and not ruleset:
        ruleset = panel.ruleset(scenario.ruleset)
    own = readings.chosen(panel, scenario, ruleset, fixed)
    chosen = own | ({"ruleset": ruleset} if ruleset else {})
    official = readings.settled(scenario.compare, ruleset)
    shown: list[str | None] = [official] if official else readings.compared(panel, scenario)

    varied = values != scenario.defaults or bool(own) or scenario.ruleset not in (None, ruleset)
    runs = []
    if varied or panel.given.answers or panel.chance:
        runs = [run(scenario, values, each, readings=chosen, ask=panel.ask()) for each in shown]
        if panel.replay.used():  # An answer may be left over from other values.
            varied = True
    if not varied:
        runs = [run(scenario, None, each, readings=chosen) for each in shown]

    endings = [readings.Ending(each) for each in runs]

    def replayed(changes: Mapping[str, str]) -> list[readings.Ending]:
        if varied and not changes:
            return endings
        asker = Replay(panel.replay.used()).asker
        again = partial(run, scenario, values, readings={**chosen, **changes}, snapshot=False)
        return [readings.Ending(again(each, ask=asker())) for each in shown]

    remark = _why_one_run(scenario, endings, official, varied)
    if scenario.compare and not remark:
        readings.offer_compared(panel, scenario.compare)
    readings.offer_others(panel, runs, own, replayed)
    if remark:
        runs = [replace(runs[0], reading=None)]

    panel.writer.ask = partial(question_form, panel)
    note = (
        readings.wording("ruleset", ruleset) if ruleset and (varied or "ruleset" in fixed) else None
    )
    standing = say(_("Your own variation") if varied else _("The checked example"))
    changed = varied or ruleset not in (None, usual) or not (official or shown == scenario.readings)
    legend = say(_("{standing}: try other values"), standing=standing)
    notes = [
        tag("p", panel.words.text(standing), class_="standing") if varied else "",
        tag("p", panel.writer.text(remark), class_="reading") if remark else "",
    ]
    parts = [
        tag("div", *notes),  # Even if empty, so that a redraw finds the rest in the same place.
        panel.writer.write(runs, note),
        _crash(panel, runs),
        panel.controls(legend),
        ways_back(panel, say(_("Back to the checked example"))) if changed else "",
    ]
    return tag("div", join(parts), class_="varied" if varied else "checked")


def _control(panel: Panel, scenario: Scenario, name: str) -> Setting:
    default, label = scenario.defaults[name], label_of(scenario, name)
    if isinstance(default, bool):
        return panel.switch(name, label, default)
    return panel.pick(name, label, options_of(scenario, name), default)


def _why_one_run(
    scenario: Scenario, endings: list[readings.Ending], official: str | None, varied: bool
) -> Message | None:
    """Where there is nothing left to compare, a sentence that says so."""
    if scenario.compare and official:
        text = readings.wording(scenario.compare, official)
        return say(_("The 2026 rules settle this point: {text}"), text=text)
    if varied and endings[1:] and scenario.compare != "ruleset":
        first, *others = endings
        if all(each == first for each in others):
            return say(_("Up to here, every reading gives the same result."))
    return None


def _crash(panel: Panel, runs: list[Run]) -> Markup:
    """The example's later lines assume its first result, which a variation can take away."""
    if not any(each.crash for each in runs):
        return Markup()
    text = say(_("The example ends here: its next move does not fit this situation."))
    return tag("p", panel.words.text(text), class_="question")
