"""The files above the language folders: the root page and its worker, 404 and the sitemap."""

from pathlib import Path
from urllib.parse import quote, urlsplit

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from arkham_rules_core.language.languages import LANGUAGES
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.translation.interface import PITCH, interface, is_english_only

from .page_context import POLICY, report_url


def connect(app: Sphinx) -> None:
    app.connect("build-finished", _write)


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or not app.config.arkham_root_folder:
        return
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    site, languages = app.config.arkham_site_url, app.config.arkham_languages
    # A host shows the 404 page at any depth, so its links start from the top.
    top = urlsplit(site).path or "/"
    pages = [
        (quote(app.builder.get_target_uri(name)), ["en"] if is_english_only(name) else languages)
        for name in sorted(app.env.found_docs - {"search"})
    ]
    folder = Path(app.config.arkham_root_folder)
    folder.mkdir(parents=True, exist_ok=True)
    files: list[tuple[str, str, dict[str, object]]] = [
        ("index.html", "root.html", {"base": "", "site": site}),
        ("front-door.js", "front-door.js", {}),
        ("404.html", "root.html", {"base": top, "missing": True}),
    ]
    if site:  # A sitemap may hold only full addresses.
        listed = {"site": site, "pages": pages, "languages": languages}
        files.append(("sitemap.xml", "sitemap.xml", listed))
    for name, template, context in files:
        choices = [_choice(app, language, name, str(context.get("base"))) for language in languages]
        text = app.builder.templates.render(
            template, {"policy": POLICY, "choices": choices} | context
        )
        (folder / name).write_text(text, encoding="utf-8")


def _choice(app: Sphinx, language: str, page: str, base: str) -> dict[str, str]:
    say = interface(language).gettext
    return {
        "code": language,
        "name": LANGUAGES[language].name,
        "pitch": say(PITCH),
        "missing": say(_("There is no page at this address. Search the rules instead.")),
        "report": say(_("Report a mistake")),
        "report_url": report_url(app, page) or f"{base}{language}/report.html",
    }
