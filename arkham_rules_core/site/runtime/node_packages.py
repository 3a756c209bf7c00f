"""Gets the locked versions of Pyodide and morphdom, and runs Node.js's programs."""

import json
import shutil
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from arkham_rules_core.site.paths import CONF
from arkham_rules_core.site.user_cache import cache_folder, turn_at
from arkham_rules_core.site.workspace import Workspace

PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
LOCK = CONF / "package-lock.json"
_NEEDED = {"pyodide": (*PYODIDE, "python_stdlib.zip"), "morphdom": ("dist/morphdom-esm.js",)}


class NoRuntime(Exception):
    """The live controls cannot be built. The message says why."""


class NotInstalled(NoRuntime):
    """This machine lacks Node.js or npm, so that trying again would not help."""


def program(command: str, name: str) -> str:
    if not (path := shutil.which(command)):
        raise NotInstalled(f"{name} is not installed.")
    return path


def node_modules() -> Path:
    """A checkout has its own after `make test`. Unless they are current, npm fetches others."""
    own = CONF / "node_modules"
    if (own / ".package-lock.json").exists() and _is_current(own):  # npm writes that file last.
        return own
    place = runtime_cache() / f"node_modules-{sha256(LOCK.read_bytes()).hexdigest()[:16]}"
    with turn_at(place):
        if not _is_current(place):
            _fetch(place)
    return place


def runtime_cache() -> Path:
    (folder := cache_folder() / "runtime").mkdir(parents=True, exist_ok=True)
    return folder


def _is_current(modules: Path) -> bool:
    locked = json.loads(LOCK.read_bytes())["packages"]
    return all(
        _version(modules / name) == locked[f"node_modules/{name}"]["version"]
        and all((modules / name / file).is_file() for file in files)
        for name, files in _NEEDED.items()
    )


def _version(package: Path) -> object:
    try:
        return json.loads((package / "package.json").read_bytes()).get("version")
    except (OSError, ValueError):
        return None


def _fetch(place: Path) -> None:
    npm = program("npm", "npm")
    with Workspace(within=place.parent) as work:
        for path in (LOCK.with_name("package.json"), LOCK):
            shutil.copyfile(path, work.folder / path.name)
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit"]
        run(work, command, "npm could not fetch Pyodide")
        if not _is_current(work.folder / "node_modules"):
            raise NoRuntime("npm ended without installing the locked Pyodide and morphdom.")
        shutil.rmtree(place, ignore_errors=True)
        (work.folder / "node_modules").replace(place)


def run(work: Workspace, command: Sequence[str | Path], failure: str) -> None:
    try:
        process = work.start(command, cwd=work.folder)
    except OSError as error:
        raise NoRuntime(f"{failure}: {error.strerror}.") from None
    errors = work.finish(process)
    if process.returncode:
        raise NoRuntime(f"{failure}:\n{errors[-600:] or 'It stopped with no message.'}")
