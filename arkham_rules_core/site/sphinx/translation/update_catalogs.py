"""Brings every catalog in line with the English. `make translations` runs this."""

from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from arkham_rules_core.language.catalogs import po_path
from arkham_rules_core.language.glossary import LANGUAGES
from arkham_rules_core.site.paths import CONF

from .extraction import code_catalogs, page_catalog, problems, read_catalog
from .interface import LOCALE

_PLURAL_FORMS = {
    "fr": "nplurals=2; plural=(n > 1);",
    "ro": "nplurals=3; plural=(n==1 ? 0 : (n==0 || (n%100 > 0 && n%100 < 20)) ? 1 : 2);",
}


def update_catalog(wanted: Catalog, path: Path, language: str) -> None:
    """Add new strings, mark reworded ones fuzzy, and drop those that are gone."""
    catalog = read_catalog(path, language)
    catalog.mime_headers = [("Plural-Forms", _PLURAL_FORMS[language])]
    catalog.update(wanted)
    for message in catalog:
        message.flags &= {"fuzzy"}
    body = BytesIO()
    write_po(body, catalog, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = (
        "# Model-translated, and not reviewed by a native speaker.\n"
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        f'"Plural-Forms: {_PLURAL_FORMS[language]}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(header.encode() + body.getvalue().rstrip() + b"\n")


def _page_catalogs() -> list[tuple[Path, str, Catalog]]:
    with TemporaryDirectory() as scratch, patch_docutils(), docutils_namespace():
        app = Sphinx(
            CONF.parent / "docs",
            CONF,
            scratch,
            f"{scratch}/doctrees",
            "dummy",
            status=None,
            warning=StringIO(),
        )
        app.build()
    pages = app.env.get_domain("arkham").data["messages"]
    return [(LOCALE / "pages", name, page_catalog(messages)) for name, messages in pages.items()]


def main() -> None:
    for folder, domain, wanted in [*code_catalogs(), *_page_catalogs()]:
        for language in list(LANGUAGES)[1:]:
            update_catalog(wanted, path := po_path(folder, language, domain), language)
            if left := len(list(problems(wanted, path, language))):
                print(f"{path.relative_to(CONF.parent)}: {left} to translate or review")


if __name__ == "__main__":
    main()
