"""The site's own words: everything a player reads that is neither a page nor a step."""

from gettext import NullTranslations
from pathlib import Path

from arkham_rules_core.catalogs import translations
from arkham_rules_core.glossary import GAMES
from arkham_rules_core.messages import _

CONF = Path(__file__).resolve().parent.parent
LOCALE = CONF / "locale"

GAME_NAMES = {
    "board-game": _("Board game, second edition"),
    "card-game": _("Card game, classic rules"),
}
# A document states its own version, which need not be the one that the pages follow.
SHORT_GAME_NAMES = {"board-game": _("Board game"), "card-game": _("Card game")}
BASES = {
    "rulebook": _("Official: in the rules"),
    "faq": _("Official: in the FAQ"),
    "second-hand": _("Official, but known to us at second hand"),
    "inference": _("Our inference: no source says it outright"),
    "consensus": _("Players' consensus: not official"),
    "open": _("Open: we found no official answer"),
}


def interface(language: str) -> NullTranslations:
    return translations(language, "interface", folder=LOCALE)


def game_of_page(docname: str) -> str | None:
    folder = docname.partition("/")[0]
    return folder if folder in GAMES else None


def is_english_only(docname: str) -> bool:
    return docname.startswith("contributing/")
