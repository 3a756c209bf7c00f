"""Judges a scenario's runs against what its page expects."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.narration.deciding import named_step

from .failure_hints import explanation
from .runner import Outcome, Run, run_all
from .scenario import Scenario, Statement


@dataclass(frozen=True)
class Failure:
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@checked
def check(
    scenario: Scenario, runs: list[Run] | None = None, *, explain: bool = False
) -> list[Failure]:
    """Everything that is wrong with a scenario. An empty list is a pass.

    With `explain`, a message goes on to a likely cause and the steps that led there.
    """
    runs = runs or run_all(scenario)
    problems: dict[tuple[int, str], Iterable[str]] = {}
    for run in runs:
        for outcome, message in _wrong_lines(run):
            problems[outcome.statement.line, message] = explanation(run, outcome)
    # After a wrong line, the script is out of step too, and saying so would only distract.
    if not problems:
        for culprit, message in _wrong_as_a_whole(scenario, runs):
            more = explanation(culprit, None) if culprit else ()
            problems.setdefault((scenario.line, message), more)
    return [
        Failure(scenario.path, line, "\n".join([message, *more]) if explain else message)
        for (line, message), more in problems.items()
    ]


def quoted(statement: Statement) -> str:
    return ">>> " + statement.source.strip().partition("\n")[0]


def _wrong_lines(run: Run) -> Iterator[tuple[Outcome, str]]:
    stopped = False
    for outcome in run.outcomes:
        statement = outcome.statement
        if stopped and not statement.expected and not run.scenario.plain:
            problem: str | None = "The game has stopped at a question. Only checks may follow."
        else:
            problem = _problem(
                outcome,
                *(
                    expected_for_reading(text, run)
                    for text in (statement.expected, statement.raises)
                ),
            )
        if problem:
            under = f' (reading "{run.reading}")' if run.reading else ""
            notes = [note for table in run.tables for note in table.script.mistakes]
            yield outcome, "\n".join([quoted(statement) + under, problem, *notes])
        stopped = stopped or (run.question is not None and outcome.error is run.question)


def expected_for_reading(text: str, run: Run) -> str:
    """A check that differs between readings has a line for each: "no-doom: 0"."""
    labelled = dict(line.partition(": ")[::2] for line in text.splitlines())
    if run.reading and set(labelled) == set(run.scenario.readings):
        return labelled[run.reading]
    return text


def _problem(outcome: Outcome, expected: str, raises: str) -> str | None:
    error = outcome.error
    got = f"{type(error).__name__}: {error}" if error else outcome.printed
    if raises == "allowed":
        return got if error else None
    if raises:
        if not (error and (got == raises or got.startswith(f"{raises}: "))):
            return f"Expected: {raises}\nGot: {got if error else 'no exception'}"
        if isinstance(error, IllegalMove) and outcome.changed_the_game:
            return "The game changed before the move was refused."
    elif error and not expected:
        return got
    elif error or got.split() != expected.split():
        return f"Expected: {expected or 'nothing'}\nGot: {got or 'nothing'}"
    elif outcome.changed_the_game:
        return "A check must change nothing. Put the action on a line of its own."
    return None


def _wrong_as_a_whole(scenario: Scenario, runs: list[Run]) -> Iterator[tuple[Run | None, str]]:
    """Each problem, with the run whose steps show it, if one does."""
    if not any(_asserts(statement, scenario.plain) for statement in scenario.statements):
        yield None, "This scenario asserts nothing. Add a line that expects a value."
    for run in runs:
        yield from ((run, mistake) for table in run.tables for mistake in table.script.mistakes)
    loose = [[end for table in run.tables for end in table.script.loose_ends()] for run in runs]
    yield from ((runs[0], end) for end in loose[0] if all(end in others for others in loose))
    if scenario.decides and not any(named_step(run.steps, *scenario.decides) for run in runs):
        applied = Counter(step.rule for step in runs[0].steps)
        listed = ", ".join(f"{rule} ({count})" for rule, count in applied.items())
        yield None, f'":decides:" names a step that does not happen. The steps apply: {listed}.'
    for one, other in combinations(runs, 2):
        # Two rulesets may reach one result by different words. An open point may not.
        worded_apart = scenario.compare == "ruleset" and one.steps != other.steps
        if _results(one) == _results(other) and not worded_apart:
            yield (
                None,
                (
                    f'The readings "{one.reading}" and "{other.reading}" come out the same. '
                    "Add a check that tells them apart."
                ),
            )


def _results(run: Run) -> list[tuple[str, bool]]:
    return [(each.printed, each.error is None) for each in run.outcomes]


def _asserts(statement: Statement, plain: bool) -> bool:
    """A check on constants alone proves nothing of a game, but a `pycon` block may do sums."""
    names = any(isinstance(node, ast.Name) for node in ast.walk(ast.parse(statement.source)))
    return (names or plain) and bool(statement.expected or statement.raises)
