"""Notices when a scenario has changed the library, as a house rule may do to `Game`."""

import sys
from copy import copy
from importlib import import_module
from types import ModuleType
from typing import Any

_PACKAGE = __name__.partition(".")[0]


class SharedState:
    """The library's modules, and the classes, tables and cards that they name."""

    def __init__(self) -> None:
        for game in ("board_game", "card_game"):
            import_module(f"{_PACKAGE}.{game}.odds")
            import_module(f"{_PACKAGE}.{game}.practice")
        modules = [each for name, each in sys.modules.items() if name.startswith(_PACKAGE)]
        named = {
            id(value): value
            for module in modules
            for name, value in vars(module).items()
            if not name.startswith("__")
        }
        owners = [each for each in named.values() if _is_ours(each) and hasattr(each, "__dict__")]
        tables = [each for each in named.values() if type(each) in (dict, list, set)]
        self._names = [(vars(each), dict(vars(each))) for each in [*modules, *owners]]
        self._tables = [(each, copy(each)) for each in tables]

    def has_changed(self) -> bool:
        return any(now != then for now, then in self._tables) or any(
            now != then and _without_imports(now) != _without_imports(then)
            for now, then in self._names
        )


def _is_ours(value: object) -> bool:
    return (value if isinstance(value, type) else type(value)).__module__.startswith(_PACKAGE)


def _without_imports(names: dict[str, Any]) -> dict[str, Any]:
    """Python itself adds submodules to a package, and caches to a class."""
    return {
        name: value
        for name, value in names.items()
        if not isinstance(value, ModuleType) and name not in ("__slotnames__", "__annotations__")
    }
