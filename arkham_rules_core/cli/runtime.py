"""Packs Pyodide, networkx and this package for the browser. Each part is made once, and cached."""

import gzip
import json
import shutil
import subprocess
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ..catalogs import compile_po
from .caching import cache_folder
from .sources import CONF, PACKAGE

_LOCK = CONF / "package-lock.json"
_SCRIPTS = (_LOCK, *sorted((CONF / "runtime").glob("*.*")), Path(__file__))
_START = (Path("sitecustomize.py"), CONF / "runtime/sitecustomize.py")
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


class NoRuntime(Exception):
    """The live controls cannot be built. The message says what is missing."""


def runtime_files() -> dict[str, Path]:
    """The gzipped file of each part, by the name that the worker knows it by."""
    if not shutil.which("node"):
        raise NoRuntime("Node.js is not installed.")
    home = node_modules() / "pyodide"
    graphs = find_spec("networkx")
    assert graphs and graphs.origin
    networkx = Path(graphs.origin).parent
    core = _sources(PACKAGE, ("cli", "_site"))
    return {
        **{name: _cached(name, [], (home / name).read_bytes) for name in _PYODIDE},
        "start.zip": _cached("start", [], lambda: _precompile(home, "start", [_START])),
        "stdlib.pack": _cached("stdlib", [], lambda: _precompile(home, "standard_library", [])),
        "networkx.pack": _cached(
            "networkx",
            [networkx / "__init__.py"],
            lambda: _precompile(home, "networkx", _sources(networkx, ("tests",), (".py",))),
        ),
        "core.pack": _cached("core", dict(core).values(), lambda: _precompile(home, "core", core)),
    }


def _sources(
    package: Path,
    left_out: tuple[str, ...],
    kinds: tuple[str, ...] = (".py", ".po", ".toml", ".csv"),
) -> list[tuple[Path, Path]]:
    """Each file's name in the archive, and where it is."""
    found = [(path.relative_to(package.parent), path) for path in sorted(package.rglob("*"))]
    return [
        (name, path)
        for name, path in found
        if name.suffix in kinds and not set(left_out) & set(name.parts)
    ]


def _place(name: str, inputs: Iterable[Path]) -> Path:
    digest = sha256()
    for path in inputs:
        digest.update(path.name.encode() + b"\0" + path.read_bytes())
    return cache_folder() / "runtime" / f"{name}-{digest.hexdigest()[:16]}"


@contextmanager
def _scratch() -> Iterator[Path]:
    """Beside the cache, so that what is finished there can be moved in whole."""
    (folder := _place("", []).parent).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder) as scratch:
        yield Path(scratch)


def _cached(name: str, inputs: Iterable[Path], make: Callable[[], bytes]) -> Path:
    if not (place := _place(name, [*_SCRIPTS, *inputs])).exists():
        with _scratch() as scratch:
            (scratch / name).write_bytes(gzip.compress(make(), mtime=0))
            (scratch / name).replace(place)
    return place


def node_modules() -> Path:
    """A checkout has its own after `make test`. Otherwise npm fetches the locked versions."""
    needed = json.loads((CONF / "package.json").read_text("utf-8"))["dependencies"]
    if all((CONF / "node_modules" / name).is_dir() for name in needed):
        return CONF / "node_modules"
    if not (place := _place("node_modules", [_LOCK])).exists():
        if not (npm := shutil.which("npm")):
            raise NoRuntime("npm is not installed.")
        with _scratch() as scratch:
            for name in ("package.json", _LOCK.name):
                shutil.copy(CONF / name, scratch)
            _call([npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit"], scratch, "fetch")
            (scratch / "node_modules").replace(place)
    return place


def _precompile(home: Path, job: str, files: Iterable[tuple[Path, Path]]) -> bytes:
    with _scratch() as scratch:
        (source := scratch / "source").mkdir()
        for name, path in files:
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            if name.suffix == ".po":
                (source / name).with_suffix(".mo").write_bytes(compile_po(path))
            elif name.suffix == ".toml":
                data = json.dumps(tomllib.loads(path.read_text("utf-8")))
                (source / name).with_suffix(".json").write_text(data, "utf-8")
            else:
                shutil.copyfile(path, source / name)
        script, output = CONF / "runtime/precompile.mjs", scratch / "packed"
        _call(["node", str(script), str(home), job, str(source), str(output)], scratch, "run")
        return output.read_bytes()


def _call(command: list[str], folder: Path, verb: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        name = Path(command[0]).name
        raise NoRuntime(f"{name} could not {verb} Pyodide:\n{done.stderr.strip()[-600:]}")
