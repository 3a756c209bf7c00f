"""Packs Python as zip files of bytecode, so that a phone need not compile it. Pyodide runs this."""

import py_compile
import re
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

# Neither the core nor networkx has a use for these.
_LEFT_OUT = re.compile(
    r"(xmlrpc|wsgiref|multiprocessing|sqlite3|pydoc_data|http|zoneinfo|dbm)/|_py(decimal|datetime|io)|"
    r"(ftp|imap|pop|smtp)lib|mailbox|unittest/mock|encodings/(cp(?!437)|mac_|iso|euc|koi)|"
    r"(ctypes|tomllib)/|xml/(dom|sax)/|_pyrepl/(?!(__init__|pager|utils|types|trace)\.)|"
    r"email/(?!__init__)|concurrent/(interpreters|futures/(process|interpreter))|.*__main__|"
    r"urllib/(request|robotparser)|logging/(config|handlers)|asyncio/(windows|proactor)|"
    r"(pstats|trace|profile|cProfile|modulefinder|compileall|pyclbr|zipapp|tabnanny)\.py|"
    r"(tarfile|pickletools|configparser|optparse|plistlib|socketserver|ssl|wave)\.py"
)
_SOURCE = Path("/source")


def standard_library() -> bytes:
    with (
        ZipFile(next(each for each in sys.path if each.endswith(".zip"))) as library,
        TemporaryDirectory() as folder,
    ):
        kept = [name for name in library.namelist() if not _LEFT_OUT.match(name)]
        library.extractall(folder, kept)
        return _archive(Path(folder), optimize=2)


def networkx() -> bytes:
    return _archive(_SOURCE, optimize=2)


def core() -> bytes:
    return _archive(_SOURCE, optimize=0)  # `help` in the playground shows its docstrings.


def _archive(folder: Path, optimize: int) -> bytes:
    """The zip file is not compressed, since the browser unpacks gzip faster than Python does."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path in sorted(each for each in folder.rglob("*") if each.is_file()):
            name = str(path.relative_to(folder))
            if path.suffix == ".py":
                archive.writestr(ZipInfo(f"{name}c"), _bytecode(path, name, optimize))
            else:
                archive.writestr(ZipInfo(name), path.read_bytes())
    return packed.getvalue()


def _bytecode(path: Path, name: str, optimize: int) -> bytes:
    compiled = Path("/tmp/module.pyc")
    py_compile.compile(
        str(path),
        str(compiled),
        name,
        doraise=True,
        optimize=optimize,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return compiled.read_bytes()
