"""The words and the style of the page that the workers show in place of one that they lack."""

import json
from html import escape
from pathlib import Path

from arkham_rules_core.language.languages import LANGUAGES
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.translation.interface import interface

_WORDS = {
    "title": _("No connection"),
    "why": _("The site cannot be reached, and this page is not saved on your device."),
    "again": _("Try loading the page again"),
    "instead": _("You can read these with no connection:"),
}


def not_stored(out: Path) -> str:
    """As JSON. `out` is a language's finished folder."""
    words = {
        language: {"name": LANGUAGES[language].name}
        | {key: escape(interface(language).gettext(text)) for key, text in _WORDS.items()}
        for language in LANGUAGES
    }
    sheets = (out / "_static/css" / name for name in ("colours.css", "root.css"))
    style = "".join(sheet.read_text("utf-8") for sheet in sheets)
    return json.dumps({"words": words, "style": style})
