"""Every page fits a phone, and every label of its diagrams can be read.

Loading a page costs far more than laying it out. So a page is loaded only if it has markup that no
earlier page with the same styles and scripts had. Any other is laid out in such a page's place.
"""

import re
from collections import defaultdict

import pytest

from support import LANGUAGES
from support.page_scripts import LAYOUT_FAULTS

ASSETS = re.compile(r'<(?:link rel="stylesheet"|script)[^>]*?_static/([^"?]+)')
NAMES, CLASSES = re.compile(r"<\w+| data-[\w-]+"), re.compile(r' class="([^"]*)"')
DRAWING = re.compile(r"<svg.*?</svg>|<pre>.*?</pre>", re.DOTALL)  # No script changes these.
CONTENT = re.compile(r"<article.*</article>", re.DOTALL)
POUR = "html => { document.querySelector('article').outerHTML = html; }"
UNFOLD = """() => {
    document.querySelectorAll("details").forEach((fold) => (fold.open = true));
    return document.querySelectorAll("svg.diagram").length;
}"""


def markup_of(text):
    return {*NAMES.findall(text), *" ".join(CLASSES.findall(text)).split()}


def in_turn(paths):
    """Each page, with its article if it need not be loaded."""
    alike = defaultdict(list)
    for path in paths:
        text = path.read_text("utf-8")
        alike[tuple(ASSETS.findall(text))].append((path, text))
    for pages in alike.values():
        seen = set()
        for path, text in sorted(pages, key=lambda page: -len(page[1])):
            article = CONTENT.search(text)
            markup = markup_of(DRAWING.sub("", text))
            # A picture's address holds only in its own page's folder.
            is_known = article and markup <= seen and "<img" not in article[0]
            yield path, article[0] if is_known else None
            seen |= markup


def faults_of(phone, site, address, paths):
    """Those of each page that has any, and how many diagrams were looked at."""
    faults, diagrams = {}, 0
    for path, article in in_turn(paths):
        name = path.relative_to(site).as_posix()
        if article:
            phone.evaluate(POUR, article)
        else:
            phone.goto(f"{address}/{name}")
        diagrams += phone.evaluate(UNFOLD)
        if found := phone.evaluate(LAYOUT_FAULTS):
            faults[name] = found
    return faults, diagrams


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_a_phone_and_every_label_can_be_read(phone, site, address, language):
    paths = [site / "index.html", *sorted((site / language).rglob("*.html"))]
    faults, diagrams = faults_of(phone, site, address, paths)
    assert faults == {}
    assert diagrams > 50


def test_a_fault_is_found_in_a_page_that_is_not_loaded(phone, site, address, tmp_path):
    text = (site / "en/sources.html").read_text("utf-8")
    (tmp_path / "en").mkdir()
    paths = [tmp_path / "en/sources.html", tmp_path / "en/wide.html"]
    paths[0].write_text(text + " " * 1000, "utf-8")
    wide = '<svg width="900" height="9"></svg></article>'
    paths[1].write_text(text.replace("</article>", wide), "utf-8")
    faults, _diagrams = faults_of(phone, tmp_path, address, paths)
    assert list(faults) == ["en/wide.html"]
    assert phone.url.endswith("sources.html")
