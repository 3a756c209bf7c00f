"""The site's own words: everything a player reads that is neither a page nor a step."""

from gettext import NullTranslations

from arkham_rules_core.language.catalogs import translations
from arkham_rules_core.language.glossary import GAMES
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.paths import CONF

LOCALE = CONF / "locale"

GAME_NAMES = {
    "board-game": _("Board game, second edition"),
    "card-game": _("Card game"),
}
# A document states its own version, which need not be the one that the pages follow.
SHORT_GAME_NAMES = {"board-game": _("Board game"), "card-game": _("Card game")}
RULESET_LABELS = {
    "classic": _("Classic rules"),
    "2026": _("2026 rules, from a fan's transcription of the Grimoire v1.1"),
}
RULING_SCOPES = {
    "both": _("Both rulesets"),
    "differs": _("Depends on your ruleset"),
    "classic": _("Classic rules"),
    "2026": _("2026 rules"),
}
PITCH = _("Rules and rulings for Arkham Horror: the board game (second edition) and the card game.")
HOUSE_RULE = _("House rule: not official")
OFFICIAL = ("rulebook", "faq")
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


def is_house(docname: str) -> bool:
    """A user's own page, or the list of them."""
    return docname.startswith("house/")
