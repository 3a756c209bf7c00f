"""Reads a file as text, however an editor saved it."""

import codecs
import re
from pathlib import Path

MOST_BYTES = 1_000_000
_SAVE = "Save it as plain text, in UTF-8."
# UTF-32 comes first, since its little-endian mark starts with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32-LE",
    codecs.BOM_UTF32_BE: "UTF-32-BE",
    codecs.BOM_UTF16_LE: "UTF-16-LE",
    codecs.BOM_UTF16_BE: "UTF-16-BE",
}
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"{\\rtf": "a rich text (RTF) document",
    b"%PDF-": "a PDF",
}
# Latin accents, punctuation and the mark. Any other character can arise by chance: in
# Windows-1252, "é", a no-break space and "»" spell a Chinese one.
_SURELY_UTF8 = re.compile("[\xa0-\u021b\u2000-\u22ff\ufeff]")


class UnreadablePage(ValueError):
    """A file that cannot be read as text. The message names it."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


def read_text(path: Path) -> str:
    """The file's text, with LF line ends and the line numbers that its editor shows."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UnreadablePage(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise UnreadablePage(
            f"{path} is larger than the limit of {MOST_BYTES / 1e6:g} MB. Split it into "
            "several files, and link to pictures rather than embed them."
        )
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise UnreadablePage(f"{path} is {kind}, not Markdown. {_SAVE}")
    text = _decoded(data, path)
    if "\0" in text:
        line = with_line_feeds(text.partition("\0")[0]).count("\n") + 1
        cause = "this line holds a NUL character, so the file is damaged or is not text"
        raise UnreadablePage(f"{path}:{line}: {cause}. {_SAVE}", line)
    # Joining files leaves a byte order mark in the middle, and on Windows a Ctrl+Z at the end.
    return with_line_feeds(text.replace("\ufeff", "").removesuffix("\x1a"))


def with_line_feeds(text: str) -> str:
    """CR CR LF is one line end: it comes of converting a file to CRLF twice."""
    return re.sub(r"\r{0,2}\n|\r", "\n", text)


def _decoded(data: bytes, path: Path) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding)
        line = with_line_feeds(before).count("\n") + 1
        cause = (
            "this line is neither UTF-8 nor Windows-1252"
            if encoding == "Windows-1252"
            else f"this line is not {encoding}, though the rest of the file is"
        )
        raise UnreadablePage(f"{path}:{line}: {cause}. {_SAVE}", line) from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in its Latin letters, each of which has a zero byte.
    for encoding, high_bytes in (("UTF-16-LE", data[1::2]), ("UTF-16-BE", data[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    as_utf8 = data.decode("utf-8", "ignore")
    if len(as_utf8.encode()) == len(data) or _SURELY_UTF8.search(as_utf8):
        return "UTF-8"
    return "Windows-1252"
