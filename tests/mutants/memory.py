"""What earlier runs found. A full run uses it only to save time, never for a verdict."""

import json
from dataclasses import astuple
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from .making import mutants_of
from .mutant import Catch, Mutant
from .scope import ROOT

FOLDER = ROOT / ".mutants_cache"
TOOL = f"Cosmic Ray {version('cosmic-ray')}"
_MAKERS = [Path(__file__).with_name(f"{n}.py") for n in ("deleting", "making", "mutant", "scope")]


class Memory:
    """Of one module. It is forgotten when the module changes."""

    def __init__(self, module: Path) -> None:
        self._file = FOLDER / f"{'.'.join(module.relative_to(ROOT).parts[1:])}.json"
        sources = b"".join(each.read_bytes() for each in [module, *_MAKERS])
        self._key = sha256(sources + TOOL.encode()).hexdigest()
        self.catches: dict[Mutant, Catch | None]
        self.tried: set[str] = set()
        """The digests of the scenarios that the survivors have been through."""
        saved = json.loads(self._file.read_text("utf-8")) if self._file.exists() else {}
        if saved.get("key") == self._key:
            self.catches = {
                Mutant(*fields): catch and Catch(*catch) for fields, catch in saved["catches"]
            }
            self.tried = set(saved["tried"])
        else:
            self.catches = dict.fromkeys(mutants_of(module))

    def save(self) -> None:
        catches = [(astuple(mutant), catch) for mutant, catch in self.catches.items()]
        FOLDER.mkdir(exist_ok=True)
        draft = self._file.with_suffix(".draft")
        data = {"key": self._key, "tried": sorted(self.tried), "catches": catches}
        draft.write_text(json.dumps(data), "utf-8")
        draft.replace(self._file)
