"""The judge of `arkham-rules check`, made quick enough to run a million times."""

import ast
from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import CodeType, SimpleNamespace
from unittest.mock import patch

from arkham_rules_core.scenarios import Failure, Scenario

_AST = SimpleNamespace(**{**vars(ast), "parse": cache(ast.parse)})


def checker() -> Callable[[Scenario], list[Failure]]:
    """`check`, without the copies and summaries of the game, and parsing each line only once.

    It then misses a check or a refusal that changes the game and records no step. So whatever
    fails here fails the real `check` too, and the figure can only be too low.
    """
    scenarios = import_module("arkham_rules_core.scenarios")
    runner = scenarios.runner
    patch.multiple(runner, deepcopy=lambda game: game, facts=lambda game: [], ast=_AST).start()
    patch.object(runner, "compile", _compile, create=True).start()
    patch.object(scenarios.judge, "ast", _AST).start()
    return scenarios.check


def _compile(source: str | ast.Expression, name: str, mode: str) -> CodeType:
    return _compiled(source if isinstance(source, str) else source.body, name, mode)


@cache
def _compiled(source: str | ast.expr, name: str, mode: str) -> CodeType:
    return compile(source if isinstance(source, str) else ast.Expression(source), name, mode)
