"""A user's own pages, from `--pages`. They are marked as house rules, and change no other page."""

from sphinx.application import Sphinx

from . import lenient_markdown, references, unofficial_marks
from .directives import HouseDomain


def connect(app: Sphinx) -> None:
    app.add_domain(HouseDomain)
    for module in (lenient_markdown, references, unofficial_marks):
        module.connect(app)
