"""Loads the gettext catalogs.

The package ships only `.po` files, which are compiled in memory. A browser gets only `.mo` files.
"""

from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from .bundled import LOCALE, bundled
from .languages import LANGUAGES
from .names import known


def po_path(folder: Path, language: str, domain: str) -> Path:
    return folder / language / "LC_MESSAGES" / f"{domain}.po"


def compile_po(path: Path) -> bytes:
    # Imported here, so that English needs only the standard library.
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with path.open("rb") as file:
        write_mo(compiled, read_po(file, abort_invalid=True))
    return compiled.getvalue()


@cache
def translations(language: str, *domains: str, folder: Path = LOCALE) -> NullTranslations:
    """The catalogs of `domains`, searched in order."""
    known("language", language, LANGUAGES)
    chain = NullTranslations()
    for domain in domains:
        if (path := po_path(folder, language, domain)).exists():
            chain.add_fallback(GNUTranslations(BytesIO(compile_po(path))))
        elif folder == LOCALE:
            with suppress(OSError):
                compiled = bundled(f"language/locale/{language}/LC_MESSAGES/{domain}.mo")
                chain.add_fallback(GNUTranslations(BytesIO(compiled)))
    return chain
