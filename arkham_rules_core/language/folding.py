"""Text without its accents: to compare it, to sort it, or to make an address of it."""

import re
import unicodedata

_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


def without_accents(text: str) -> str:
    """Only Latin letters lose theirs. In another script a mark often makes another letter."""
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def folded(text: str) -> str:
    """Its letters, digits and spaces, with no case, accent or ligature."""
    plain = without_accents(text).casefold().translate(_LIGATURES)
    return "".join(each for each in plain if each.isalnum() or each == " ")


def ascii_slug(name: str) -> str:
    """Turns "Règles maison" into "regles-maison". What has no ASCII form is left out."""
    plain = "".join(filter(str.isascii, without_accents(name)))
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))


def slug(name: str) -> str:
    """As `ascii_slug`, except that a name in another script keeps its letters."""
    if not any(map(_is_in_another_script, without_accents(name))):
        return ascii_slug(name)
    plain = without_accents(name).lower()
    kept = (each if unicodedata.category(each)[0] in "LMN" else " " for each in plain)
    return "-".join("".join(kept).split())


def _is_in_another_script(character: str) -> bool:
    is_letter = unicodedata.category(character) in ("Ll", "Lu", "Lo")
    return is_letter and not unicodedata.name(character, "").startswith("LATIN")
