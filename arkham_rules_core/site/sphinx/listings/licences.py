"""The notices of the software that a built site carries. Texts come from the installed packages."""

import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from arkham_rules_core.language.markup import Markup, join, tag


class Notice(NamedTuple):
    name: str
    licence: str
    source: str
    text: str


def _installed(package: str) -> str:
    files = distribution(package).files or []
    return "\n".join(
        each.read_text("utf-8")
        for each in files
        if each.parts[0].endswith(".dist-info") and each.name.startswith(("LICENSE", "COPYING"))
    )


def _mit(holder: str) -> str:
    """For a package that ships no licence file. The terms are the same as our own."""
    ours = _installed("arkham-rules")
    return f"Copyright (c) {holder}\n\n{ours[ours.index('Permission is hereby') :]}"


def _python() -> str:
    path = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    terms = path.read_text("utf-8") if path.exists() else ""
    return (
        "Copyright (c) 2001 Python Software Foundation. Its standard library is served as "
        "bytecode, without docstrings and without some modules. The notices of the software that "
        f"Python includes are at https://docs.python.org/3/license.html\n\n{terms}"
    )


_PYODIDE = (
    "Pyodide is served unchanged, under the Mozilla Public License 2.0, which is at "
    "https://mozilla.org/MPL/2.0/ and gives you rights to its source code. That code is at the "
    "address above, with the build files that name each library compiled into it. Among those "
    "are bzip2, Expat, libffi, mpdecimal, SQLite, XZ, zlib and Zstandard, each under its own "
    "licence."
)
_MINICBOR = (
    "minicbor is compiled into Pagefind's search, where it reads the index. It is under the Blue "
    "Oak Model License, version 1.0.0, whose terms are at https://blueoakcouncil.org/license/1.0.0 "
    "and apply to any copy of it. Its source code is at the address above."
)


def notices(live: bool) -> Iterator[Notice]:
    for name, licence, source in (
        ("Furo", "MIT", "pradyunsg/furo"),
        ("sphinx-basic-ng", "MIT", "pradyunsg/sphinx-basic-ng"),
        ("Sphinx", "BSD-2-Clause", "sphinx-doc/sphinx"),
        ("Pygments", "BSD-2-Clause", "pygments/pygments"),
        ("accessible-pygments", "BSD-3-Clause", "Quansight-Labs/accessible-pygments"),
    ):
        yield Notice(name, licence, source, _installed(name))
    for name, source, holder in (
        ("Pagefind", "Pagefind/pagefind", "2022 CloudCannon, and Pagefind"),
        # Furo's script and style sheet hold these.
        ("normalize.css", "necolas/normalize.css", "Nicolas Gallagher and Jonathan Neal"),
        ("Gumshoe", "cferdinandi/gumshoe", "2019 Chris Ferdinandi"),
        ("Tabler Icons", "tabler/tabler-icons", "2020-2025 Paweł Kuna"),
        ("Material for MkDocs", "squidfunk/mkdocs-material", "Martin Donath"),
    ):
        yield Notice(name, "MIT", source, _mit(holder))
    # Pagefind's WebAssembly holds these. Sphinx installs Snowball's stemmers too, with the notice.
    yield Notice("Snowball", "BSD-3-Clause", "snowballstem/snowball", _installed("snowballstemmer"))
    yield Notice("minicbor", "BlueOak-1.0.0", "twittner/minicbor", _MINICBOR)
    if live:
        yield Notice("Pyodide", "MPL-2.0", "pyodide/pyodide", _PYODIDE)
        yield Notice("Python", "PSF-2.0", "python/cpython", _python())
        holder = "2010-2014 Emscripten authors"
        yield Notice("Emscripten", "MIT", "emscripten-core/emscripten", _mit(holder))
        yield Notice("NetworkX", "BSD-3-Clause", "networkx/networkx", _installed("networkx"))
        holder = "Patrick Steele-Idem"
        yield Notice("morphdom", "MIT", "patrick-steele-idem/morphdom", _mit(holder))
    yield Notice("Arkham Rules", "MIT", "", _installed("arkham-rules"))


def listing(live: bool) -> Markup:
    return tag("div", join(map(_fold, notices(live))), class_="licences", lang="en")


def _fold(notice: Notice) -> Markup:
    address = f"https://github.com/{notice.source}"
    source = [tag("p", tag("a", address, href=address))] if notice.source else []
    paragraphs = [tag("p", each) for each in notice.text.split("\n\n") if each.strip()]
    summary = tag("summary", f"{notice.name} ({notice.licence})")
    return tag("details", summary, *source, *paragraphs, class_="fold")
