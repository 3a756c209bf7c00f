"""Makes one question from a drill and a seed, by running its scenario with other values."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Any, TypeVar

from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question, at_random
from arkham_rules_core.language.messages import Message, Plural, Value, _, say
from arkham_rules_core.narration.games import OPEN_POINTS
from arkham_rules_core.scenarios import Run, Scenario, run
from arkham_rules_core.scenarios.scenario import Setting

from .drill import Drill

T = TypeVar("T")
_NUMBERS_OFFERED = 4


@dataclass(frozen=True)
class Posed:
    drill: Drill[Any]
    values: Mapping[str, Setting]
    shown: tuple[tuple[str, Value], ...]
    """Each roll or token that the reader is told, after whose it is."""
    run: Run
    steps: list[Step]
    """Those that every reading of the open points has."""
    options: tuple[Value, ...]
    answer: Value

    @property
    def asks(self) -> Message:
        return _worded(self.drill.asks)

    @property
    def told(self) -> list[Message]:
        """What happens, with the dice or tokens."""
        message = _worded(self.drill.happens)
        lines = [replace(message, values=(*message.values, *self.values.items()))]
        if self.drill.shows == "token":
            tokens = [token for _who, token in self.shown]
            drawn = Plural(
                "The {tokens:+} token is revealed.",
                "The {tokens:+} tokens are revealed, in that order.",
            )
            lines.append(say(drawn, tokens=tokens, count=len(tokens)))
        elif self.drill.shows:
            rolls = [say(_("{who} rolls {dice}."), who=who, dice=dice) for who, dice in self.shown]
            lines += rolls or [say(_("No dice are rolled."))]
        return lines


def _worded(text: str | Message) -> Message:
    return say(text) if isinstance(text, str) else text


def one_of(stream: Random, options: Sequence[T]) -> T:
    # A saved seed must give the same question in every Python, which only `random()` promises.
    return options[int(stream.random() * len(options))]


def new_seed(stream: Random) -> int:
    # Not one of a range: the browser's Python is 32-bit, and cannot take so long a range's length.
    return int(stream.random() * 2**32)


def holds(scenario: Scenario, ruleset: str | None) -> bool:
    return scenario.ruleset in (None, ruleset)


def pose(drill: Drill[Any], scenario: Scenario, seed: int, ruleset: str | None) -> Posed | None:
    """None if this seed makes no fair question."""
    if not holds(scenario, ruleset):
        return None
    stream = Random(seed)
    values = {name: one_of(stream, options) for name, options in scenario.vary.items()}
    scenario, chance = adapted(drill, scenario), new_seed(stream)
    rules = {"ruleset": ruleset} if ruleset else {}

    def play(readings: Mapping[str, str]) -> tuple[Run, Value, tuple[tuple[str, Value], ...]]:
        dealer = _Dealer(drill, chance)
        played = run(scenario, values, readings={**rules, **readings}, ask=dealer)
        answer = drill.answer(played.after) if _is_complete(drill, played) else None
        return played, answer, tuple(dealer.shown)

    played, answer, shown = play({})
    if answer is None:
        return None
    steps = played.steps
    for readings in _other_readings(played):
        other, *result = play(readings)
        if result != [answer, shown]:
            return None
        steps = [step for step in steps if step in other.steps]
    options = _options(drill, played, answer, stream)
    return Posed(drill, values, shown, played, steps, options, answer)


def _other_readings(played: Run) -> Iterator[dict[str, str]]:
    """Each other way to read the open points that came up."""
    met = sorted({name for table in played.tables for name in table.consulted} - {"ruleset"})
    _ours, *others = product(*(OPEN_POINTS[name].readings for name in met))
    return (dict(zip(met, each, strict=True)) for each in others)


def adapted(drill: Drill[Any], scenario: Scenario) -> Scenario:
    """Cut short, and without its seed or the scripted answers that the drill replaces."""
    replaced = {drill.shows, *drill.choices, *drill.free}
    statements = []
    for statement in scenario.statements:
        if drill.until and statement.source.startswith(drill.until):
            break
        if "Table(" in statement.source:
            statement = replace(statement, source=_unscripted(statement.source, replaced))
        statements.append(statement)
    return replace(scenario, statements=tuple(statements), compare=None)


def _unscripted(source: str, keys: set[str]) -> str:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Table":
            node.keywords = [each for each in node.keywords if each.arg != "seed"]
            for keyword in node.keywords:
                if keyword.arg in keys:  # Emptied, since the situation depends on the keys named.
                    keyword.value = ast.List([], ast.Load())
    return ast.unparse(tree)


class _Dealer:
    """Answers the table for one run. It makes no choice that could matter."""

    def __init__(self, drill: Drill[Any], seed: int) -> None:
        self.shown: list[tuple[str, Value]] = []
        self._drill = drill
        self._stream = Random(seed)
        self._choices = {key: list(answers) for key, answers in drill.choices.items()}

    def __call__(self, question: Question) -> Value:
        if question.key in self._choices:
            if not self._choices[question.key]:
                raise question
            return self._choices[question.key].pop(0)
        if question.kind == "choice" and question.key not in self._drill.free:
            raise question
        answer = self._by_chance(question)
        # What a symbol does is on a card that the reader is not shown.
        while question.key == "token" and isinstance(answer, str) and answer != "auto-fail":
            answer = self._by_chance(question)
        if question.key == self._drill.shows:
            self.shown.append((question.who, answer))
        return answer

    def _by_chance(self, question: Question) -> Value:
        return at_random(question, new_seed(self._stream))


def _is_complete(drill: Drill[Any], played: Run) -> bool:
    """Whether all that the reader is told did happen, with no choice left open."""
    if played.crash or not played.after:
        return False
    if played.question and played.question.key not in drill.choices:
        return False
    return drill.refusable or not any(step.refused for step in played.steps)


def _options(drill: Drill[Any], played: Run, answer: Value, stream: Random) -> tuple[Value, ...]:
    if drill.options:
        return tuple(drill.options(played.before))
    if isinstance(answer, bool):
        return (True, False)
    assert isinstance(answer, int), f"{drill.id} needs options."
    lowest = max(0, answer - one_of(stream, range(_NUMBERS_OFFERED)))
    return tuple(range(lowest, lowest + _NUMBERS_OFFERED))
