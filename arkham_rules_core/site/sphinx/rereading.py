"""Decides which pages a second build reads again, and leaves the records as a first one would."""

from hashlib import sha256
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .domain.records import records
from .translation.page_catalogs import catalog_of


def connect(app: Sphinx) -> None:
    app.connect("env-get-outdated", _changed_pages)
    app.connect("env-before-read-docs", _forget)
    app.connect("env-updated", _finish)


def stamps(env: BuildEnvironment) -> dict[str, str]:
    """A hash of each page and its catalog, taken before it was read."""
    found: dict[str, str] = env.get_domain("arkham").data.setdefault("stamps", {})
    return found


def _changed_pages(app: Sphinx, env: BuildEnvironment, *_pages: set[str]) -> list[str]:
    """Sphinx goes by dates, which miss a file that was put back from a copy."""
    earlier, changed = dict(stamps(env)), []
    stamps(env).clear()
    for page in env.found_docs:
        files = [Path(env.doc2path(page)), catalog_of(app.config, page)]
        content = [path.read_bytes() for path in files if path.is_file()]
        stamps(env)[page] = sha256(b"\0".join(content)).hexdigest()
        needs_others = any(Path(each) not in files for each in env.dependencies.get(page, ()))
        if needs_others or stamps(env)[page] != earlier.get(page):
            changed.append(page)
    return changed


def _forget(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """All of them first, so that a rule which moves to another page does not clash with itself."""
    for page in pages:
        if page in env.all_docs:
            app.events.emit("env-purge-doc", env, page)
            env.clear_doc(page)


def _finish(app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Sphinx makes its checks across pages only if one is named here."""
    records(env).sort()
    return [app.config.root_doc]
