"""Runs a scenario, as written or with a reader's values."""

import ast
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import CodeType

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.engine.steps import IllegalMove, Step
from arkham_rules_core.engine.table import Question, Table
from arkham_rules_core.engine.table_defaults import TableDefaults
from arkham_rules_core.language.names import known, known_if_given
from arkham_rules_core.narration.games import facts

from .capped_output import Capped
from .scenario import Scenario, Statement


@dataclass(frozen=True)
class Outcome:
    statement: Statement
    printed: str = ""
    error: Exception | None = None
    changed_the_game: bool = False
    steps_so_far: tuple[Step, ...] = ()


@dataclass
class Run:
    scenario: Scenario
    reading: str | None
    tables: list[Table]
    before: Referee | None = None
    """A copy of the game from before the first line that records or asks."""
    after: Referee | None = None
    steps: list[Step] = field(default_factory=list)
    """The game's steps, with each `IllegalMove` in its place among them."""
    outcomes: list[Outcome] = field(default_factory=list)
    question: Question | None = None
    varied: bool = False
    """It has a reader's values or answers."""

    @property
    def crash(self) -> Outcome | None:
        """The line that raised something other than a refusal or a question."""
        for outcome in self.outcomes:
            if outcome.error and not isinstance(outcome.error, IllegalMove | Question):
                return outcome
        return None


@checked
def run_all(scenario: Scenario, values: Mapping[str, object] | None = None) -> list[Run]:
    """One run, or one for each reading that the scenario compares."""
    return [run(scenario, values, reading) for reading in scenario.readings]


@checked
def run(
    scenario: Scenario,
    values: Mapping[str, object] | None = None,
    reading: str | None = None,
    *,
    readings: Mapping[str, str] | None = None,
    ask: Callable[[Question], object] | None = None,
    watch: Callable[[Statement], None] | None = None,
    snapshot: bool = True,
) -> Run:
    """With `values` or `ask` this is a variation: it skips checks, and ends at any refusal or
    unanswered question. `readings` are for points other than the one that it compares, and
    give way to a table's own. `watch` is told of each statement before it runs. With no `snapshot`
    it is quicker, and has no `before`.
    """
    for name in values or ():
        known("varied name", name, scenario.vary)
    known_if_given("compared reading", reading, filter(None, scenario.readings))
    chosen = {"ruleset": scenario.ruleset} if scenario.ruleset else {}
    chosen |= readings or {}
    if scenario.compare and reading:
        chosen[scenario.compare] = reading
    varied = bool(values or ask)
    defaults = TableDefaults(chosen, lenient=varied, ask=ask)
    result = Run(scenario, reading, defaults.tables, varied=varied)
    namespace: dict[str, object] = {"__name__": "__scenario__"}
    with defaults.applied():
        for statement in scenario.statements:
            if values and statement.varies in values:
                namespace[statement.varies] = values[statement.varies]
            elif scenario.plain or not (varied and statement.expected):
                if watch:
                    watch(statement)
                if snapshot and not _has_begun(result):
                    result.before = deepcopy(result.after)
                outcome = _advance(result, statement, namespace)
                if snapshot and not result.before and _has_begun(result):
                    result.before = deepcopy(result.after)  # This line made the game.
                if outcome.error and (varied or not statement.raises):
                    break
    if snapshot and not result.before:
        result.before = deepcopy(result.after)
    return result


def _has_begun(run: Run) -> bool:
    return bool(run.steps or (run.after and run.after.table.questions_put))


def _advance(run: Run, statement: Statement, namespace: dict[str, object]) -> Outcome:
    game = run.after
    recorded = len(game.steps) if game else 0
    is_check = (statement.expected or statement.raises) and not run.scenario.plain
    watched = game if is_check else None
    state = _fingerprint(watched)
    printed, error = _execute(statement.source, namespace, run.scenario.plain)
    if game and namespace.get("game") is not game and run.scenario.plain:
        run.after = game = None  # Any doctest may start again, and its story does too.
        run.steps, run.question, recorded = [], None, 0
    if game and namespace.get("game") is not game:
        error = ValueError('A scenario narrates one game. Start another scenario for a new "game".')
    elif not game and isinstance(made := namespace.get("game"), Referee):
        run.after = game = made
        run.before = None
    error = _overruled_option(run) or error
    if game and (new := game.steps[recorded:]):
        # What one line does is never part of the event that an earlier line told.
        run.steps += [replace(new[0], joins=False), *new[1:]]
    if isinstance(error, IllegalMove):
        run.steps.append(Step(error.rule, error.reason, refused=True))
    elif isinstance(error, Question):
        run.question = error
    changed = _fingerprint(watched) != state
    run.outcomes.append(Outcome(statement, printed, error, changed, tuple(run.steps)))
    return run.outcomes[-1]


def _overruled_option(run: Run) -> ValueError | None:
    """A page must not head a run with one reading while its table plays another."""
    compared, ruleset = run.scenario.compare, run.scenario.ruleset
    for own in (table.own_readings for table in run.tables):
        if compared in own:
            return ValueError(
                f'This scenario has ":compare: {compared}", but also sets that to '
                f'"{own[compared]}". Remove one of the two.'
            )
        if ruleset and own.get("ruleset", ruleset) != ruleset:
            return ValueError(
                f'This scenario has ":ruleset: {ruleset}", but its game is set to '
                f'"{own["ruleset"]}". Remove one of the two.'
            )
    return None


def _fingerprint(game: Referee | None) -> object:
    return game and (facts(game), len(game.steps), game.table.questions_put)


def _execute(
    source: str, namespace: dict[str, object], plain: bool
) -> tuple[str, Exception | None]:
    """Run a statement as the Python prompt would. Return what it prints, and any error."""
    printed = Capped()
    try:
        with redirect_stdout(printed):
            if (value := eval(_compiled(source, plain), namespace)) is not None:
                print(repr(value))
    except SystemExit:
        return "", ValueError("A scenario may not exit.")
    except Exception as error:
        return printed.getvalue().strip(), error
    return printed.getvalue().strip(), None


@lru_cache(256)  # A live example runs the same lines under each reading.
def _compiled(source: str, plain: bool) -> CodeType:
    match body := ast.parse(source).body:
        case [ast.Expr(value=expression)]:
            return compile(ast.Expression(expression), "<scenario>", "eval")
        case _ if plain:  # The prompt also prints the values in a loop's body.
            return compile(ast.Interactive(body), "<scenario>", "single")
    return compile(source, "<scenario>", "exec")
