"""Packs Python as bytecode, so that a phone need not compile it. Pyodide runs this file."""

import dataclasses
import marshal
import re
import sys
from collections.abc import Mapping
from importlib import import_module, reload
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

# Nothing in a scenario has a use for these.
_LEFT_OUT = re.compile(
    r"(xmlrpc|wsgiref|multiprocessing|sqlite3|pydoc_data|http|zoneinfo|dbm)/|_py(decimal|datetime|io)|"
    r"(ftp|imap|pop|smtp)lib|mailbox|unittest/mock|encodings/(cp(?!437)|mac_|iso|euc|koi)|"
    r"(xml|ctypes|tomllib)/|email/(?!__init__)|_pyrepl/(?!(__init__|pager|utils|types|trace)\.)|"
    r"urllib/(request|robotparser)|logging/(config|handlers)|asyncio/(windows|proactor)|"
    r"(tarfile|pickletools|configparser|optparse|plistlib|socketserver|ssl|wave)\.py"
)
# networkx imports all of its 300 modules at once. Of these packages, only what is named stays.
_GRAPHS = {
    "algorithms": (
        "components/connected",
        "shortest_paths/generic",
        "shortest_paths/unweighted",
        "shortest_paths/weighted",
        "simple_paths",
        "traversal/breadth_first_search",
    ),
    "generators": ("classic",),
    "drawing": (),
    "linalg": (),
    "readwrite": (),
}
_NO_SUCH_NAME = b"""
def __getattr__(name):
    raise AttributeError(f"The browser has only part of networkx, with no {name}.")
"""
# Python needs these before `sitecustomize` has run.
_FIRST = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")


def start() -> bytes:
    """The zip file that Pyodide takes for its standard library."""
    library = _library()
    files = {name: library[name] for name in _FIRST} | _given()
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, source in files.items():
            code = MAGIC_NUMBER + bytes(12) + _compiled(name, source)
            archive.writestr(ZipInfo(f"{name}c"), code)
    return packed.getvalue()


def standard_library() -> bytes:
    return _pack(_library())


def networkx() -> bytes:
    given = _given()
    files = {name: source for name, source in given.items() if name.split("/")[1] not in _GRAPHS}
    files["networkx/__init__.py"] += _NO_SUCH_NAME
    for package, modules in _GRAPHS.items():
        paths = [f"networkx/{package}/{each}" for each in modules]
        for path in paths:
            files[f"{path}.py"] = given[f"{path}.py"]
            files[f"{path.rpartition('/')[0]}/__init__.py"] = b""
        imports = [f"from {path.replace('/', '.')} import *" for path in paths]
        files[f"networkx/{package}/__init__.py"] = "\n".join(imports).encode()
    return _pack(files)


def core() -> bytes:
    return _pack(_given() | {"dataclasses.code": _dataclass_methods()})


def _dataclass_methods() -> bytes:
    """The bytecode of each text that `dataclasses` would compile while the browser starts."""
    found = {}

    def record(text: str, *namespaces: Any) -> None:
        found[text] = marshal.dumps(compile(text, "<string>", "exec"))
        exec(text, *namespaces)

    vars(dataclasses)["exec"] = record
    sys.dont_write_bytecode = True
    sys.path.append("/source")
    reload(import_module("_colorize"))  # Pyodide itself imports this, and it has many.
    import_module("arkham_rules_core.live.browser")
    return marshal.dumps(found)


def _library() -> dict[str, bytes]:
    with ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as library:
        names = [name for name in library.namelist() if not _LEFT_OUT.match(name)]
        return {name: library.read(name) for name in names if not name.endswith("/")}


def _given() -> dict[str, bytes]:
    paths = sorted(path for path in Path("/source").rglob("*") if path.is_file())
    return {str(path.relative_to("/source")): path.read_bytes() for path in paths}


def _pack(files: Mapping[str, bytes]) -> bytes:
    """What `sitecustomize` reads: each file's content by its path, with bytecode for source."""
    packed = {
        name: _compiled(name, content) if name.endswith(".py") else content
        for name, content in files.items()
    }
    return marshal.dumps(packed)


def _compiled(name: str, source: bytes) -> bytes:
    level = 0 if name.startswith("arkham_rules_core/") else 2  # Docstrings are a third of the rest.
    return marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=level))
