"""Gives Sphinx the page catalogs, and fails the build on any missing or stale string."""

import shutil
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.errors import ConfigError
from sphinx.transforms import SphinxTransform
from sphinx.util import logging
from sphinx.util.nodes import extract_messages

from arkham_rules_core.language.bundled import LOCALE as CORE_LOCALE
from arkham_rules_core.language.catalogs import compile_po, po_path

from .extraction import code_catalogs, page_catalog, problems
from .glossary_lint import glossary_faults
from .interface import LOCALE, is_english_only, is_house

logger = logging.getLogger(__name__)


def connect(app: Sphinx) -> None:
    app.add_config_value("arkham_page_catalogs", str(LOCALE / "pages"), "env")
    app.add_config_value("arkham_code_is_checked", False, "")
    app.add_transform(CheckPage)
    app.connect("config-inited", _add_folder)
    app.connect("builder-inited", _check_code)
    app.connect("builder-inited", _check_for_lost_pages)
    app.connect("env-before-read-docs", _compile_pages)


def catalog_of(config: Config, docname: str) -> Path:
    return po_path(Path(config.arkham_page_catalogs), config.language, docname)


def _add_folder(app: Sphinx, config: Config) -> None:
    """Compile beside the doctrees, so that an installed package is never written to."""
    config.locale_dirs = [str(Path(app.doctreedir, "locale"))]


def _compile_pages(app: Sphinx, _env: BuildEnvironment, docnames: list[str]) -> None:
    compiled = Path(app.config.locale_dirs[0])
    shutil.rmtree(compiled, ignore_errors=True)
    for docname in docnames:
        if not (path := catalog_of(app.config, docname)).exists():
            continue
        target = po_path(compiled, app.config.language, docname).with_suffix(".mo")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.write_bytes(compile_po(path))
        except PoFileError as error:
            raise ConfigError(f"{path} cannot be read: {error}") from None


def _report(wanted: Catalog, path: Path, language: str) -> None:
    for line, problem in problems(wanted, path, language):
        logger.warning(problem, location=f"{path}:{line}")


def _check_code(app: Sphinx) -> None:
    language = app.config.language
    for problem in glossary_faults(language):
        logger.warning(problem, location=f"{CORE_LOCALE / language / 'glossary.toml'}:1")
    if language == "en" or app.config.arkham_code_is_checked:
        return
    for folder, domain, wanted in code_catalogs():
        _report(wanted, po_path(folder, language, domain), language)


def _check_for_lost_pages(app: Sphinx) -> None:
    pages = Path(app.config.arkham_page_catalogs, app.config.language, "LC_MESSAGES")
    for path in sorted(pages.rglob("*.po")):
        if not Path(app.srcdir, path.relative_to(pages)).with_suffix(".md").exists():
            logger.warning("Stale translation: its page is gone.", location=f"{path}:1")


class CheckPage(SphinxTransform):
    default_priority = 19  # Just before Sphinx translates the page.

    def apply(self, **_keywords: object) -> None:
        docname, language = self.env.docname, self.config.language
        if is_english_only(docname) or is_house(docname):
            return
        messages = [message for _node, message in extract_messages(self.document)]
        self.env.get_domain("arkham").data.setdefault("messages", {})[docname] = messages
        if language != "en":
            path = catalog_of(self.config, docname)
            self.env.note_dependency(path)
            _report(page_catalog(messages), path, language)
