"""Each game's terms and names in three languages, and the English shown beside them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from .bundled import bundled

LOCALE = Path(__file__).parent / "locale"
LANGUAGES = {"en": "English", "fr": "Français", "ro": "Română"}
GAMES = ("board-game", "card-game")


@dataclass(frozen=True)
class Entry:
    """One line of `locale/glossary.toml`, which explains the fields."""

    en: str
    fr: str
    fr_status: str
    ro: str = ""
    ro_forms: list[str] = field(default_factory=list)
    fr_forms: list[str] = field(default_factory=list)
    everyday: bool = False

    def written(self, language: str) -> str:
        return {"fr": self.fr, "ro": self.ro}.get(language) or self.en

    def forms_needing_english(self, language: str) -> list[str]:
        if self.written(language).lower() == self.en.lower():
            return []
        if language == "fr":
            return [self.fr] if self.fr_status == "unconfirmed" else []
        return self.ro_forms


@dataclass(frozen=True)
class Meaning:
    """A term in one line, with the rule that explains it."""

    rule: str
    en: str
    fr: str
    ro: str


@cache
def _data() -> dict[str, Any]:
    with suppress(OSError):  # A browser gets JSON, which it reads far faster.
        return dict(json.loads(bundled("language/locale/glossary.json")))
    import tomllib

    return tomllib.loads(bundled("language/locale/glossary.toml").decode())


@cache
def meanings(game: str) -> dict[str, Meaning]:
    return {id: Meaning(**fields) for id, fields in _data()[game].get("meanings", {}).items()}


@cache
def glossary(game: str | None) -> dict[str, Entry]:
    """A game's entries by id, or both games' entries for `None`."""
    sections = [_data()["shared"]]
    for each in [game] if game else GAMES:
        sections.extend(section for name, section in _data()[each].items() if name != "meanings")
    return {id: Entry(**fields) for section in sections for id, fields in section.items()}


def printed_entries(game: str) -> list[Entry]:
    """The terms and names that are in the box, without the words of our own steps."""
    return [glossary(game)[id] for section in ("terms", "names") for id in _data()[game][section]]


@cache
def _patterns(language: str, game: str | None) -> tuple[re.Pattern[str], list[str]]:
    """One pattern with a group for each form, longest first, and each group's English."""
    forms = [
        (form, entry.en)
        for entry in glossary(game).values()
        for form in entry.forms_needing_english(language)
    ]
    forms.sort(key=lambda pair: (pair[0][0].lower(), -len(pair[0])))
    # Behind a look at the first letter, or every form would be tried at every word.
    groups = "|".join(
        f"(?=(?i:{re.escape(letter)}))(?:{'|'.join(_group(form) for form, _en in alike)})"
        for letter, alike in groupby(forms, lambda pair: pair[0][0].lower())
    )
    flags = re.IGNORECASE if language == "ro" else re.NOFLAG
    return re.compile(rf"\b(?:{groups or '(?!)'})(?![\w-])", flags), [en for _form, en in forms]


def _group(form: str) -> str:
    return "(" + re.escape(form).replace(r"\*", r"\w*") + ")"


class Glosser:
    """Puts the printed English beside a term, once. Use one for each rule or ruling.

    That is every game term in Romanian, and every name with no source in French.
    """

    def __init__(self, language: str, game: str | None) -> None:
        self._pattern, self._english = _patterns(language, game)
        self._seen: set[str] = set()

    def split(self, text: str) -> Iterator[tuple[str, str]]:
        """Yield each stretch of `text` with the English that follows it, or with ""."""
        start = 0
        for match in self._pattern.finditer(text):
            english = self._english[(match.lastindex or 1) - 1]
            if english not in self._seen:
                self._seen.add(english)
                yield text[start : match.end()], english
                start = match.end()
        yield text[start:], ""

    def text(self, text: str) -> str:
        return "".join(f"{part} ({en})" if en else part for part, en in self.split(text))
