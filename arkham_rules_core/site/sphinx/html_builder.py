"""Sphinx's HTML builder without its search, and the address of one of its pages from another."""

from urllib.parse import quote

from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.util.osutil import relative_uri


class Builder(StandaloneHTMLBuilder):
    search = False  # The site has its own, since Sphinx's has no Romanian.


def page_address(start: str, end: str) -> str:
    """For a transform, which Sphinx does not give its builder."""
    return relative_uri(f"{quote(start)}.html", f"{quote(end)}.html")
