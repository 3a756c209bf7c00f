"""One change to one module."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from .scope import ROOT, Position, holds

DELETION = "DeleteStatement"


@dataclass(frozen=True)
class Mutant:
    path: str
    """From the root of the checkout."""
    line: int
    column: int
    operator: str
    start: int
    stop: int
    text: str
    """What stands in place of the lines `start:stop`."""
    wording: bool = False

    @property
    def game(self) -> str:
        return self.path.split("/")[1]

    @property
    def position(self) -> Position:
        return self.line, self.column

    def source(self) -> str:
        lines = (ROOT / self.path).read_text("utf-8").split("\n")
        lines[self.start : self.stop] = [self.text]
        return "\n".join(lines)

    def __str__(self) -> str:
        change = " ".join(self.text.split()) or self.operator
        if self.operator == DELETION:
            lines = (ROOT / self.path).read_text("utf-8").split("\n")
            change = f"without {lines[self.start].strip()}"
        return f"{self.path}:{self.line}:{self.column}: {change}"


Candidate: TypeAlias = Callable[[], Mutant | None]
"""Makes a mutant, which takes time. It gives None if the change turns out not to be Python."""


class Catch(NamedTuple):
    scenario: str
    """The id of one that fails."""
    crashed: bool
    """No scenario came to a wrong result: the mutant only raised an error, or never ended."""


def function_around(tree: ast.Module, position: Position) -> ast.FunctionDef | None:
    """The outermost function whose body holds a position. Its signature is not in its body."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and any(holds(each, position) for each in node.body):
            return node
    return None


def lines_around(function: ast.FunctionDef, position: Position) -> range:
    """The lines of the statement at a position, without any block that it opens."""
    statements = [each for each in ast.walk(function) if isinstance(each, ast.stmt)]
    statement = [each for each in statements if holds(each, position)][-1]
    if isinstance(statement, ast.If | ast.For | ast.While):
        return range(statement.lineno, max(statement.body[0].lineno, position[0] + 1))
    return range(statement.lineno, (statement.end_lineno or 0) + 1)
