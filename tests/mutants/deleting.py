"""Makes the mutants that Cosmic Ray has no operator for: a function with one statement deleted."""

import ast
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from .mutant import DELETION, Candidate, Mutant
from .scope import ROOT

_ACTS = (ast.Assign, ast.AugAssign, ast.Break, ast.Continue, ast.Delete, ast.Raise, ast.Return)


def deletions(path: Path) -> Iterator[Candidate]:
    for statement in deletable(ast.parse(path.read_text("utf-8"))):
        yield partial(_without, path, statement)


def deletable(tree: ast.Module) -> list[ast.stmt]:
    """Each statement of a function that does something itself, and opens no block."""
    functions = [each for each in ast.walk(tree) if isinstance(each, ast.FunctionDef)]
    inside = {node for each in functions for node in ast.walk(each) if isinstance(node, ast.stmt)}
    return sorted(filter(_acts, inside), key=lambda each: (each.lineno, each.col_offset))


def _acts(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Constant()) | ast.AnnAssign(value=None):  # A docstring, or a type.
            return False
    return isinstance(statement, (*_ACTS, ast.AnnAssign, ast.Expr))


def _without(path: Path, statement: ast.stmt) -> Mutant | None:
    line, column = statement.lineno, statement.col_offset
    before = path.read_bytes().split(b"\n")[line - 1][:column].decode()
    name, last = path.relative_to(ROOT).as_posix(), statement.end_lineno or line
    mutant = Mutant(name, line, column, DELETION, line - 1, last, f"{before}pass")
    try:
        compile(mutant.source(), name, "exec")
    except SyntaxError:  # It set the name that a `nonlocal` refers to.
        return None
    return mutant
