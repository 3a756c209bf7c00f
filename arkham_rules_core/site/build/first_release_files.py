"""Recognises the four files that the first release wrote at the top of a site, and did not list.

A file counts only if it is what that release would have written for some choice of options.
"""

import re
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from arkham_rules_core.site.manifests import read_manifest

_LANGUAGES = ("en", "fr", "ro")
# Of `_without_options`. A page has one for each choice of languages.
_DIGESTS = {
    "index.html": (
        "5c69a6efb008 72d5b55e5ede 34ca3cc10465 a3281c94213e fc8fd6fbcac0 931dab932b93 930ef244dc7f"
    ),
    "404.html": (
        "102480b7f067 5a4ea030cdf6 9cc9e658e53a c985edc0ce83 ad12d2b43008 32018dd1b830 03560858e636"
    ),
    "front-door.js": "dd007b2dd03b",
}


def unlisted_files(out: Path) -> Iterator[Path]:
    for name, digests in _DIGESTS.items():
        if _digest(_without_options(_text(out / name))) in digests.split():
            yield out / name
    if _text(out / "sitemap.xml") in _possible_sitemaps(out):
        yield out / "sitemap.xml"


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def _without_options(page: str) -> str:
    """Take out what came from `--report-url` and `--site-url`."""
    if report := re.search(r'<a class="report" href="(?:https?|mailto):[^"]*"', page, re.I):
        page = page.replace(report[0], "<a")
    site = re.search(r'"x-default" href="([^"]*)index\.html"', page) or re.search(
        r'"icon" href="([^"]*)\w\w/_static/', page
    )
    if site:
        page = page.replace(f'href="{site[1]}', 'href="')
    return re.sub(r'<a class="report" href="(\w\w)/report\.html"(?= lang="\1")', "<a", page)


def _possible_sitemaps(out: Path) -> Iterator[str]:
    """It named the pages of whichever language was built last."""
    text = _text(out / "sitemap.xml")
    languages = [each for each in _LANGUAGES if f'hreflang="{each}"' in text]
    # The home page is always listed, and no other index is as near the top.
    homes = re.findall(r"<loc>([^<]*)(?:en|fr|ro)/index\.html</loc>", text)
    for language in _LANGUAGES if homes else ():
        names = {name for name, _digest in read_manifest(out / language)} - {"search.html"}
        pages = sorted(name.removesuffix(".html") for name in names if name.endswith(".html"))
        yield _sitemap(min(homes, key=len), languages, pages)


def _sitemap(site: str, languages: list[str], pages: list[str]) -> str:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" '
        'xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ]
    for page in pages:
        addresses = {
            each: f"{site}{each}/{quote(page)}.html"
            for each in languages
            if each == "en" or not page.startswith("contributing/")
        }
        links = [
            f'<xhtml:link rel="alternate" hreflang="{language}" href="{address}"/>'
            for language, address in addresses.items()
        ]
        for address in addresses.values():
            lines += ["<url>", f"<loc>{address}</loc>", *links, "</url>"]
    return "\n".join([*lines, "</urlset>"])
