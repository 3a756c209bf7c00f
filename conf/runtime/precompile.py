"""Packs Python as bytecode, so that a phone need not compile it. Pyodide runs this file."""

import marshal
import re
import sys
from collections.abc import Iterable
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

# Nothing in a scenario has a use for these.
_LEFT_OUT = re.compile(
    r"(xmlrpc|wsgiref|multiprocessing|sqlite3|pydoc_data|http|zoneinfo|dbm)/|_py(decimal|datetime|io)|"
    r"(ftp|imap|pop|smtp)lib|mailbox|unittest/mock|encodings/(cp(?!437)|mac_|iso|euc|koi)"
)


def standard_library() -> bytes:
    with ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as library:
        names = [name for name in library.namelist() if not _LEFT_OUT.match(name)]
        files = [(name, library.read(name)) for name in names if not name.endswith("/")]
    return _pack([*files, ("sitecustomize.py", Path("/source/sitecustomize.py").read_bytes())])


def packages() -> bytes:
    paths = sorted(path for path in Path("/source").rglob("*") if path.is_file())
    return _pack((str(path.relative_to("/source")), path.read_bytes()) for path in paths)


def _pack(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Not compressed: gzip does better on the whole, and the browser undoes that natively."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files:
            if name.endswith(".py"):
                # Docstrings are a third of the libraries' size.
                level = 0 if name.startswith("arkham_rules_core/") else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(name), content)
    return packed.getvalue()
