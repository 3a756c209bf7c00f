"""Reads a file as text, however an editor saved it."""

import re
from collections.abc import Callable
from pathlib import Path

from arkham_rules_core.language.charsets import NotText, decode
from arkham_rules_core.scenarios.judge import Failure

MOST_BYTES = 1_000_000
_SAVE = "Save it as plain text, in UTF-8."
_DOCUMENTS = {
    b"PK\x03\x04": "a zip archive or a word processor's document",
    b"\xd0\xcf\x11\xe0": "a word processor's document",
    b"%PDF-": "a PDF",
}


class UnreadablePage(ValueError):
    """A file that cannot be read as text. The message names it."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


class BinaryFile(UnreadablePage):
    """A file with no text in it, such as a picture."""


def read_text(path: Path, note: Callable[[Failure], object] | None = None) -> str:
    """As `any_text`, for a file that must be Markdown."""
    if (text := any_text(path, MOST_BYTES, note)).startswith("{\\rtf"):
        raise UnreadablePage(f"{path} is a rich text (RTF) document, not Markdown. {_SAVE}")
    return text


def any_text(path: Path, most_bytes: int, note: Callable[[Failure], object] | None = None) -> str:
    """The file's text, with LF line ends and the line numbers that its editor shows.

    `note` is told if the file is in an old encoding, which cannot be known for certain.
    """
    try:
        # Joining files on Windows leaves a Ctrl+Z at the end.
        decoded = decode(_content(path, most_bytes).removesuffix(b"\x1a"))
    except NotText as error:
        if error.before:
            raise _damaged(path, error.before, "is not in the same encoding as the rest") from None
        raise BinaryFile(f"{path} is not text, or is damaged. {_SAVE}") from None
    # It also leaves a byte order mark in the middle.
    text = with_line_feeds(decoded.text.replace("\ufeff", ""))
    if "\0" in text:
        raise _damaged(path, text.partition("\0")[0], "holds a NUL character")
    if note and decoded.is_a_guess and (word := re.search(r"\S{0,20}[^\0-\x7f]\S{0,20}", text)):
        message = (
            f"This file is not in UTF-8, and was read as {decoded.encoding}. "
            f'If "{word[0]}" is not what you wrote, save it in UTF-8.'
        )
        note(Failure(str(path), text.count("\n", 0, word.start()) + 1, message))
    return text


def with_line_feeds(text: str) -> str:
    """CR CR LF is one line end: it comes of converting a file to CRLF twice."""
    return re.sub(r"\r{0,2}\n|\r", "\n", text)


def _content(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise UnreadablePage(f"Cannot read {path}: {error.strerror}.") from None
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise UnreadablePage(f"{path} is {kind}, not Markdown. {_SAVE}")
    if len(data) > most_bytes:
        raise UnreadablePage(
            f"{path} is larger than the limit of {most_bytes / 1e6:g} MB. Split it into "
            "several files, and link to pictures rather than embed them."
        )
    return data


def _damaged(path: Path, before: str, fault: str) -> UnreadablePage:
    line = with_line_feeds(before).count("\n") + 1
    return UnreadablePage(
        f"{path}:{line}: this line {fault}, so the file is damaged. {_SAVE}", line
    )
