"""Brings every catalog in line with the English. `make translations` runs this."""

from io import BytesIO, StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.catalog import Catalog
from babel.messages.plurals import PLURALS, get_plural
from babel.messages.pofile import write_po
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from arkham_rules_core.language.catalogs import po_path
from arkham_rules_core.language.languages import LANGUAGES, TRANSLATED
from arkham_rules_core.site.paths import CONF

from .extraction import code_catalogs, page_catalog, problems, read_catalog
from .interface import LOCALE


def plural_forms(language: str) -> str:
    if given := LANGUAGES[language].plural_forms:
        return given
    if language not in PLURALS:
        raise ValueError(
            f'Babel does not know the plurals of "{language}". '
            "Give its `plural_forms` in languages.toml."
        )
    return get_plural(language).plural_forms


def update_catalog(wanted: Catalog, path: Path, language: str) -> None:
    """Add new strings, mark reworded ones fuzzy, and drop those that are gone."""
    catalog = read_catalog(path)
    catalog.mime_headers = [("Plural-Forms", plural_forms(language))]
    catalog.update(wanted)
    for message in catalog:
        message.flags &= {"fuzzy"}
    write_catalog(catalog, path, language)


def write_catalog(catalog: Catalog, path: Path, language: str) -> None:
    catalog.mime_headers = [("Plural-Forms", plural_forms(language))]
    body = BytesIO()
    write_po(body, catalog, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = (
        f"# {LANGUAGES[language].credit}\n"
        f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n'
        f'"Plural-Forms: {plural_forms(language)}\\n"\n'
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
        for language in TRANSLATED:
            update_catalog(wanted, path := po_path(folder, language, domain), language)
            if left := len(list(problems(wanted, path, language))):
                print(f"{path.relative_to(CONF.parent)}: {left} to translate or review")


if __name__ == "__main__":
    main()
