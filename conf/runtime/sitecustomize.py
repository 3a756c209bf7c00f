"""The browser's Python runs this as it starts. From then on it imports from memory.

Pyodide's file system is slow, and an import from a zip file goes through it a dozen times.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec  # `importlib` itself is in a pack.


class Packs:
    """Finds and loads modules, and their data files, in what `precompile.py` has packed."""

    def __init__(self, *names: str) -> None:
        self._files: dict[str, bytes] = {}
        for name in names:
            with open(f"/{name}.pack", "rb") as pack:  # noqa: PTH123 (`pathlib` is in a pack)
                self._files |= marshal.loads(pack.read())

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = (origin := f"{stem}/__init__.py") in self._files
        if not is_package and (origin := f"{stem}.py") not in self._files:
            return None
        spec = ModuleSpec(name, self, origin=origin, is_package=is_package)  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: object) -> None:
        namespace = vars(module)
        exec(marshal.loads(self._files[namespace["__file__"]]), namespace)

    def get_data(self, path: str) -> bytes:
        if path not in self._files:
            raise FileNotFoundError(path)
        return self._files[path]


def _spare_the_compiler(packs: Packs) -> None:
    """A dataclass writes its methods as source. Those that the start needs come precompiled."""
    import dataclasses

    known = marshal.loads(packs.get_data("dataclasses.code"))

    def run(text: str, *namespaces: dict[str, object]) -> None:
        exec(marshal.loads(known[text]) if text in known else text, *namespaces)

    vars(dataclasses)["exec"] = run


gc.disable()  # `Server.tidy` collects between taps.
_packs = Packs("stdlib", "networkx", "core")
sys.meta_path.insert(2, _packs)  # After the built-in and the frozen modules.
_spare_the_compiler(_packs)
