"""Keeps an interview in step with the table's facts, which any other tool may change.

An interview is played from the facts as it `began` with them, and ends with those that its answers
have `told`. Only whole values are stored, never a rise or a fall, so a replay changes nothing.
"""

from collections.abc import Callable
from typing import Any

from arkham_rules_core.language.messages import Value
from arkham_rules_core.live.facts import fits
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.replay import Replay
from arkham_rules_core.live.state import Reply

from .interview import Answered, Asked, Interview, Note

Table = dict[str, Value]
Conduct = Callable[[Interview], None]


def hold(panel: Panel, conduct: Conduct) -> Interview:
    """Play the interview for the table as it is now, and store what this tap has changed."""
    answers = [*panel.given.answers, *(Reply(*each) for each in _pairs(panel, "waiting"))]
    if early := _predates_the_table(panel):
        began, told = _adopt(panel, conduct, answers)
    else:
        began, told = _facts(panel, "began"), _facts(panel, "told")
    table = {name: panel.fact(name) for name in panel.facts.names}
    overruled = {name for name in told if table[name] != told[name]}
    start = table | {name: began.get(name) for name in told if name not in overruled}
    began = dict.fromkeys(table) | began

    changed = False
    if panel.given.values and answers and (start != began or overruled):
        old = _play(panel, conduct, began, answers)
        answers = [each for each in answers if each.key not in overruled & old.revisable]
        new = _play(panel, conduct, start, answers)
        changed = _script([*old.earlier, *old.notes]) != _script([*new.earlier, *new.notes])
        if changed and not old.asked and not panel.tapped:  # It was over before the change.
            start, answers = table, []
        elif changed and (not early or (new.asked and new.asked.key in new.lasting)):
            answers = _still_good(old, new)

    interview = _play(panel, conduct, start, answers)
    interview.table_changed = changed
    if panel.tapped and not early:
        for name, value in (start | interview.told).items():
            if name not in overruled and value != table[name]:
                panel.facts.write(name, value)
    if early or _pairs(panel, "waiting"):
        _set_aside(panel, conduct, interview, answers)
    panel.values["began"] = tuple(pair for pair in start.items() if pair[1] is not None)
    panel.values["told"] = tuple(interview.told.items())
    return interview


def _play(panel: Panel, conduct: Conduct, table: Table, answers: list[Reply]) -> Interview:
    panel.replay = Replay(answers)
    interview = Interview(panel, table)
    try:
        conduct(interview)
    except Asked as question:
        interview.asked = question
    return interview


def _script(lines: list[Note | Answered]) -> list[Note | Answered]:
    """Without the lines that come and go with what is known of the table."""
    return [line for line in lines if line.kind not in ("fact", "reminder")]


def _still_good(old: Interview, new: Interview) -> list[Reply]:
    """The answers up to the first instruction or question that is not what the reader saw."""
    seen, kept = iter(_script(old.earlier)), []
    for line in new.earlier:
        if _script([line]) and line != next(seen, None):
            break
        if isinstance(line, Answered):
            kept.append(line.reply)
    return kept


def _set_aside(panel: Panel, conduct: Conduct, interview: Interview, answers: list[Reply]) -> None:
    """Answers that were saved before the question on the screen existed wait for their turn."""
    waiting = list(answers)
    for reply in interview.replies:
        waiting.remove(reply)
    panel.values["waiting"] = tuple(waiting) if interview.asked else ()
    _play(panel, conduct, dict(interview.began), interview.replies)  # Undo needs them in order.


def _predates_the_table(panel: Panel) -> bool:
    """The first release kept the facts in each assistant's own values and answers."""
    given = panel.given
    return "began" not in given.values and bool(given.values or given.answers[1:])


def _adopt(panel: Panel, conduct: Conduct, answers: list[Reply]) -> tuple[Table, Table]:
    """What such a state began with and told. It fills the gaps in the table, and no more."""
    values = panel.given.values
    began = {name: values.get(name) for name in panel.facts.names if fits(name, values.get(name))}
    told = _play(panel, conduct, began, answers).told
    for name, value in (began | told).items():
        if name not in panel.facts.known and value is not None:
            panel.facts.write(name, value)
    return began, told


def _facts(panel: Panel, name: str) -> Table:
    pairs = _pairs(panel, name)
    return {fact: value for fact, value in pairs if fact in panel.facts.names and fits(fact, value)}


def _pairs(panel: Panel, name: str) -> tuple[tuple[str, Value], ...]:
    def allowed(given: Any) -> bool:
        return isinstance(given, tuple) and all(
            isinstance(pair, tuple) and len(pair) == 2 and isinstance(pair[0], str)
            for pair in given
        )

    nothing: tuple[tuple[str, Value], ...] = ()
    return panel.value(name, nothing, allowed)
