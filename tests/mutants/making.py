"""Has Cosmic Ray make the mutants, in memory."""

import ast
from collections.abc import Iterator
from functools import cache, partial
from itertools import takewhile
from operator import eq
from pathlib import Path

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.operators.operator import Operator
from cosmic_ray.operators.provider import OperatorProvider

from .deleting import deletions
from .mutant import Candidate, Mutant
from .scope import ROOT, Position, annotations, holds, wording


@cache
def _operators() -> list[Operator]:
    """Cosmic Ray's default set: all that need no settings."""
    provider = OperatorProvider()
    return [provider[name]() for name in provider if not provider[name].arguments()]


def candidates(path: Path) -> Iterator[Candidate]:
    yield from _changes(path)
    yield from deletions(path)


def mutants_of(path: Path) -> list[Mutant]:
    return [mutant for make in candidates(path) if (mutant := make())]


def _changes(path: Path) -> Iterator[Candidate]:
    source = path.read_text("utf-8")
    tree, lines = ast.parse(source), source.split("\n")
    types, words = list(annotations(tree)), list(wording(tree))

    def make(
        before: list[str], done: int, operator: Operator, occurrence: int, position: Position
    ) -> Mutant | None:
        mutated = mutate_code("\n".join(before) + "\n", operator, occurrence)
        try:
            ast.parse(mutated)
        except SyntaxError:  # Such as the * of a signature, taken for a multiplication.
            return None
        return Mutant(
            path.relative_to(ROOT).as_posix(),
            *position,
            type(operator).__name__,
            *_difference(before, mutated.split("\n")[:-1], done),
            wording=any(holds(each, position) for each in words),
        )

    done = 0
    # One top-level statement at a time, since Cosmic Ray parses its text again for each mutant.
    for statement in tree.body:
        before = lines[done : statement.end_lineno]
        for operator, occurrence, row, column in _places("\n".join(before) + "\n"):
            position = (done + row + 1, len(before[row][:column].encode()))
            # `@checked` holds arguments to their types, and is no more a rule than they are.
            is_checked = before[row].strip() == "@checked"
            if not is_checked and not any(holds(each, position) for each in types):
                yield partial(make, before, done, operator, occurrence, position)
        done += len(before)


def _places(code: str) -> Iterator[tuple[Operator, int, int, int]]:
    nodes = list(ast_nodes(get_ast(code)))
    for operator in _operators():
        starts = [start for node in nodes for start, _end in operator.mutation_positions(node)]
        for occurrence, (line, column) in enumerate(starts):
            yield operator, occurrence, line - 1, column


def _difference(before: list[str], after: list[str], offset: int) -> tuple[int, int, str]:
    """The slice of the module's lines that changes, and its new text."""
    start = _shared(before, after)
    kept = _shared(before[start:][::-1], after[start:][::-1])
    return offset + start, offset + len(before) - kept, "\n".join(after[start : len(after) - kept])


def _shared(one: list[str], other: list[str]) -> int:
    """How many lines both start with."""
    return len([*takewhile(bool, map(eq, one, other))])
