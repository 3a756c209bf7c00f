"""The controls for the points that no official source settles."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property

from arkham_rules_core import board_game, card_game
from arkham_rules_core.card_game.state.readings import SETTLED_IN_2026
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.state import BadState
from arkham_rules_core.narration.games import OPEN_POINTS, facts
from arkham_rules_core.scenarios import Run, Scenario

_SIDE_BY_SIDE = "side-by-side"
_POINTS = {game.id: game.open_points for game in (board_game.Game, card_game.Game)}


class Ending:
    """Equal for runs in which a reader would see the same happen."""

    def __init__(self, run: Run) -> None:
        asked = run.question and (run.question.who, run.question.prompt, run.question.options)
        self._told, self._game = (run.steps, asked), run.after

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Ending) and self._told == other._told and self._state == other._state
        )

    @cached_property
    def _state(self) -> object:
        """Slow, and not needed where the steps differ."""
        after = facts(self._game) if self._game else []
        return [(each.name, each.values) for each in after]


def settled(point: str | None, ruleset: str | None) -> str | None:
    """The reading that this ruleset makes official."""
    return SETTLED_IN_2026.get(point or "") if ruleset == "2026" else None


def set_by(runs: Iterable[Run]) -> dict[str, str]:
    """The readings that a scenario's own lines set, which no control could change."""
    tables = [table for each in runs for table in each.tables]
    return {name: reading for table in tables for name, reading in table.own_readings.items()}


def chosen(
    panel: Panel, scenario: Scenario, ruleset: str | None, fixed: Collection[str]
) -> dict[str, str]:
    """The reader's readings that are not ours, of the points that the scenario leaves open."""
    found = {}
    for name, point in _POINTS.get(scenario.game or "", {}).items():
        if name in ("ruleset", scenario.compare, *fixed) or settled(name, ruleset):
            continue
        reading = panel.given.values.get(name, point.default)
        if isinstance(reading, str) and reading in list(point.readings)[1:]:
            found[name] = reading
        elif panel.strict and reading != point.default:
            raise BadState(f"{name} cannot be {reading!r}.")
    return found


def compared(panel: Panel, scenario: Scenario) -> list[str | None]:
    """The readings to show of the point that the scenario compares: all of them, or one."""
    if not (point := scenario.compare):
        return [None]
    options = (_SIDE_BY_SIDE, *scenario.readings)
    reading = panel.value(point, _SIDE_BY_SIDE, options.__contains__)
    return scenario.readings if reading == _SIDE_BY_SIDE else [reading]


def offer_compared(panel: Panel, point: str) -> None:
    label = say(_("Ruleset") if point == "ruleset" else _("Reading"))
    options = {_SIDE_BY_SIDE: say(_("Side by side")), **_wordings(point)}
    panel.choose(point, label, options, _SIDE_BY_SIDE)


def offer_others(
    panel: Panel,
    runs: list[Run],
    readings: Mapping[str, str],
    replayed: Callable[[Mapping[str, str]], list[Ending]],
) -> None:
    """Offer each point that the reader has set, or that came up and would change something.

    A point with an official answer is offered only if the reader has set it. `replayed` gives the
    endings with some readings changed.
    """
    met = {name for each in runs for table in each.tables for name in table.consulted}
    names = sorted((met | readings.keys()) - {"ruleset", runs[0].scenario.compare, *set_by(runs)})
    now = replayed({}) if names else None
    for name in names:
        ours, *others = OPEN_POINTS[name].readings
        if OPEN_POINTS[name].official:
            if name in panel.given.values:
                panel.choose(name, say(_("Reading")), _wordings(name), ours)
        elif name in readings or any(replayed({name: each}) != now for each in others):
            panel.choose(name, say(_("A point with no official answer")), _wordings(name), ours)


def wording(point: str, reading: str) -> Message:
    return say(OPEN_POINTS[point].readings[reading])


def _wordings(point: str) -> dict[str, Value]:
    texts: dict[str, Value] = {each: wording(point, each) for each in OPEN_POINTS[point].readings}
    if point != "ruleset":
        ours = OPEN_POINTS[point].default
        if OPEN_POINTS[point].official:
            texts[ours] = say(_("{text} (This is the official answer.)"), text=texts[ours])
        else:
            texts[ours] = say(_("{text} (We suggest this.)"), text=texts[ours])
    return texts
