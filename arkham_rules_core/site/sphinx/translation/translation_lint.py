"""What a translation must keep of its English: fields, links, numbers and the glossary's terms."""

import re
from functools import cache

from arkham_rules_core.language.glossary import Entry, printed_entries

_FIELDS = re.compile(r"\{[^{}]*\}|<[\w/.-]+>`|\]\([^)]*\)|(?<=\})`[\w-]+`")
_THOUSANDS = re.compile(r"(?<=\d)[,.\u00a0\u202f](?=\d{3}\b)")


def fault(english: str, translated: str, language: str, game: str | None) -> str | None:
    """The first thing that is wrong with a translation. Terms are checked on a game's pages."""
    if set(_FIELDS.findall(english)) != set(_FIELDS.findall(translated)):
        return "its {fields} or links differ from the English"
    if language == "ro" and re.search("[\u015e\u015f\u0162\u0163]", translated):
        return "write ș and ț with a comma, not a cedilla"
    english, translated = _FIELDS.sub(" ", english), _FIELDS.sub(" ", translated)
    if differing := _numbers(english) ^ _numbers(translated):
        return f"its numbers differ from the English ({', '.join(sorted(differing))})"
    for entry in _terms_in(english, game) if game else ():
        if not _pattern(entry, language).search(translated):
            return f'the glossary has "{entry.written(language)}" for "{entry.en}"'
    return None


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"(?:\+|−)?\d+", _THOUSANDS.sub("", text)))


@cache
def _english_terms(game: str) -> tuple[re.Pattern[str], dict[str, Entry]]:
    """A capital marks a term, so one that is printed with a capital must have it."""
    entries = {entry.en.lower(): entry for entry in printed_entries(game)}
    names = [
        re.escape(entry.en) if entry.en[0].isupper() else f"(?i:{re.escape(entry.en)})"
        for entry in sorted(entries.values(), key=lambda entry: -len(entry.en))
    ]
    return re.compile(rf"\b({'|'.join(names)})s?\b"), entries


def _terms_in(english: str, game: str) -> list[Entry]:
    pattern, entries = _english_terms(game)
    found = [entries[name.lower()] for name in pattern.findall(english)]
    return [entry for entry in found if not entry.everyday]


def _pattern(entry: Entry, language: str) -> re.Pattern[str]:
    """The start of each word of the term, in any order, or else one of its listed forms."""
    words = re.findall(r"\w+", entry.written(language))
    stems = [word[: max(3, len(word) - 3)] for word in words if word[2:] or not words[1:]]
    forms = [*entry.ro_forms] if language == "ro" else [*entry.fr_forms]
    choices = ["^" + "".join(rf"(?=.*{stem})" for stem in stems)]
    choices += [r"\b" + re.escape(form).replace(r"\*", r"\w*") for form in forms]
    return re.compile("|".join(choices), re.IGNORECASE | re.DOTALL)
