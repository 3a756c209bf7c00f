"""Puts a mutant into this process. No file is changed."""

import gc
import sys
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType
from unittest.mock import patch

from .scope import PACKAGE, ROOT

_ABOVE_THE_GAMES = ("diagrams", "narration", "scenarios", "live")


def import_again(game: str, path: str = "", source: str = "") -> None:
    """Import a game afresh, with `source` in place of the module at `path`."""
    for part in (game, *_ABOVE_THE_GAMES):
        vars(sys.modules[PACKAGE.name]).pop(part, None)
        for name in [each for each in sys.modules if each.split(".")[:2] == [PACKAGE.name, part]]:
            del sys.modules[name]
    target = str(ROOT / path)

    def get_code(loader: SourceFileLoader, name: str) -> CodeType:
        return compile(source, target, "exec") if loader.path == target else _as_saved(loader.path)

    with patch.object(SourceFileLoader, "get_code", get_code):
        import_module(f"{PACKAGE.name}.{game}")
        import_module(f"{PACKAGE.name}.scenarios")


@cache
def _as_saved(path: str) -> CodeType:
    """Compiled once, by the warm process, for all its forks."""
    return compile(Path(path).read_bytes(), path, "exec")


@cache
def live_functions() -> dict[tuple[str, int, str], FunctionType]:
    """By file, first line and name. Call it once the last import is done."""
    gc.collect()
    return {
        (each.__code__.co_filename, each.__code__.co_firstlineno, each.__code__.co_name): each
        for each in gc.get_objects()
        if isinstance(each, FunctionType)
        and each.__globals__ is getattr(sys.modules.get(each.__module__), "__dict__", None)
    }


def swap_function(path: str, source: str, first_line: int, name: str) -> None:
    """Give one function the code that it has in `source`, which is far quicker than an import."""
    waiting = [compile(source, str(ROOT / path), "exec")]
    while ((code := waiting.pop()).co_firstlineno, code.co_name) != (first_line, name):
        waiting += [each for each in code.co_consts if isinstance(each, CodeType)]
    live_functions()[code.co_filename, first_line, name].__code__ = code
    forget_cached()


def forget_cached() -> None:
    for clear in _caches():
        clear()


@cache
def _caches() -> list[Callable[[], None]]:
    games = [each for name, each in sys.modules.items() if "_game." in name]
    values = [value for module in games for value in vars(module).values()]
    return [*{value.cache_clear for value in values if hasattr(value, "cache_clear")}]
