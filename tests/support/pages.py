"""Reads the pages of a built site, each once."""

import gc
from functools import cache

from bs4 import BeautifulSoup


@cache
def page(path):
    html = BeautifulSoup(path.read_text("utf-8"), "lxml")
    gc.freeze()  # Or the collector walks every page kept so far, again and again.
    return html


@cache
def ids(path):
    return [each["id"] for each in page(path).find_all(id=True)]


def pages(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*.html"))
