"""Reads the pages of a built site, each once."""

from functools import cache

from bs4 import BeautifulSoup


@cache
def page(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@cache
def ids(path):
    return [each["id"] for each in page(path).select("[id]")]


def pages(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*.html"))
