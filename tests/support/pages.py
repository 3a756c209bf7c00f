"""Reads the pages of a built site, each once."""

import gc
from functools import cache

from bs4 import BeautifulSoup

from arkham_rules_core.site.redirects import redirects


@cache
def page(path):
    html = BeautifulSoup(path.read_text("utf-8"), "lxml")
    gc.freeze()  # Or the collector walks every page kept so far, again and again.
    return html


@cache
def ids(path):
    return [each["id"] for each in page(path).find_all(id=True)]


def pages(folder):
    """Without those that only redirect."""
    found, gone = (path.relative_to(folder) for path in folder.rglob("*.html")), redirects()
    kept = sorted(path for path in found if path.as_posix() not in gone)
    assert kept, f"{folder} has no pages, so a check on each of them would pass."
    return kept
