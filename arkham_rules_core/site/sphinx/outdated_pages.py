"""Tells Sphinx of the changed pages that it would miss, and keeps the records in page order."""

from hashlib import sha256
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from .domain.records import records
from .translation.page_catalogs import catalog_of


def connect(app: Sphinx) -> None:
    app.connect("env-get-outdated", _changed_pages)
    app.connect("env-before-read-docs", _forget)
    app.connect("env-updated", lambda _app, env: records(env).sort())


def _changed_pages(app: Sphinx, env: BuildEnvironment, *_pages: set[str]) -> list[str]:
    """Sphinx goes by dates, which miss a file that was put back from a copy."""
    hashes: dict[str, str] = env.get_domain("arkham").data.setdefault("hashes", {})
    changed = []
    for page in env.found_docs:
        files = [Path(env.doc2path(page)), catalog_of(app.config, page)]
        content = b"\0".join(path.read_bytes() for path in files if path.is_file())
        earlier, hashes[page] = hashes.get(page), sha256(content).hexdigest()
        needs_others = any(Path(each) not in files for each in env.dependencies.get(page, ()))
        if needs_others or hashes[page] != earlier:
            changed.append(page)
    return changed


def _forget(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """All of them first, so that a rule which moves to another page does not clash with itself."""
    for page in pages:
        if page in env.all_docs:
            app.emit("env-purge-doc", env, page)
            for domain in env.domains.sorted():
                domain.clear_doc(page)
