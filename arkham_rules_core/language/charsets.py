"""Turns the bytes of a user's file into text."""

from typing import NamedTuple

from .languages import LANGUAGES

_UNICODE = (
    "ascii",
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-be",
    "utf-16-le",
    "utf-32",
    "utf-32-be",
    "utf-32-le",
)
# Those of the site's languages. Among all that it knows, chardet takes a short French
# text for Cyrillic, or a Romanian one for Turkish.
_OLDER = tuple(dict.fromkeys(name for each in LANGUAGES.values() for name in each.encodings))


class NotText(ValueError):
    """The bytes are not text, or are damaged after `before`."""

    def __init__(self, before: str = "") -> None:
        super().__init__("not text")
        self.before = before


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def is_a_guess(self) -> bool:
        """The same bytes spell other letters in the other old encodings."""
        return self.encoding not in _UNICODE


def decode(data: bytes) -> Decoded:
    import chardet  # The browser does not have it, and reads no file.

    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=_UNICODE + _OLDER,
        prefer_superset=False,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if not encoding:
        raise NotText
    try:
        return Decoded(data.decode(encoding), encoding)
    except UnicodeDecodeError as error:
        raise NotText(error.object[: error.start].decode(encoding, "replace")) from None
