"""Finds the card files under a path, and reads their records."""

import json
import warnings
from functools import lru_cache
from pathlib import Path

from arkham_rules_core.language.charsets import NotText, decode

from .records import Record, UnreadableCards

MOST_MEGABYTES = 100


def card_files(path: Path) -> list[Path]:
    """A file, the pack files of a checkout, or every JSON file under another folder."""
    try:
        if path.is_file():
            return [path]
        if not path.is_dir():
            raise UnreadableCards(path, "there is no such file or folder.")
        # An unpacked download of the repository has one more folder around it.
        packs = [each for each in (path / "pack", *path.glob("*/pack")) if each.is_dir()]
        root = packs[0] if packs else path
        files = [
            file
            for file in sorted(root.rglob("*"))
            if file.suffix.lower() == ".json"
            and not any(part.startswith(".") for part in file.relative_to(root).parts)
        ]
    except OSError as error:
        raise UnreadableCards(path, f"{error.strerror}.") from None
    if not files:
        raise UnreadableCards(path, "this folder holds no .json file.")
    return files


def french_files(file: Path) -> list[Path]:
    """The translation of a pack file, if it lies in a checkout that has one."""
    twins = (
        folder.parent / "translations" / "fr" / file.relative_to(folder.parent)
        for folder in file.parents
        if folder.name == "pack"
    )
    return [twin for twin in twins if twin.is_file()]


def read_records(file: Path) -> tuple[Record, ...]:
    try:
        if not file.is_file():
            raise UnreadableCards(file, "it is not a file.")
        if file.stat().st_size > MOST_MEGABYTES * 1_000_000:
            raise UnreadableCards(file, f"it is larger than {MOST_MEGABYTES} MB.")
        return _records(file, file.read_bytes())
    except OSError as error:
        raise UnreadableCards(file, f"{error.strerror}.") from None


@lru_cache(maxsize=512)
def _records(file: Path, content: bytes) -> tuple[Record, ...]:
    """Cached, since each scenario of a page reads the same files again."""
    found = _parse(file, _decode(file, content))
    if isinstance(found, dict) and "investigator_code" in found:
        raise UnreadableCards(file, "it is a deck, which holds only the codes of its cards.")
    if isinstance(found, dict) and "code" in found:
        found = [found]
    if not isinstance(found, list):
        raise UnreadableCards(file, "it must hold a list of cards, or one card.")
    records = [Record.parse(each, file, position) for position, each in enumerate(found, start=1)]
    # The API nests a card's other face in it, and may not list that face by itself.
    codes = {record.code for record in records}
    backs = [
        Record.parse(record.fields["linked_card"], file, position)
        for position, record in enumerate(records, start=1)
        if record.fields.get("linked_card")
    ]
    return (*records, *(back for back in backs if back.code not in codes))


def _decode(file: Path, content: bytes) -> str:
    if content.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise UnreadableCards(file, "it is an archive. Unpack it first.")
    try:
        decoded = decode(content)
    except NotText:
        raise UnreadableCards(file, "it is not text, or is damaged. Save it in UTF-8.") from None
    if decoded.is_a_guess:
        warnings.warn(
            f"{file} is not in UTF-8, and was read as {decoded.encoding}. "
            "If a name's accents come out wrong, save it in UTF-8.",
            stacklevel=2,
        )
    return decoded.text


def _parse(file: Path, text: str) -> object:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        fields = dict(pairs)
        if len(fields) < len(pairs) and (key := next((k for k, v in pairs if fields[k] != v), "")):
            raise UnreadableCards(file, f'card {fields.get("code")} has two values for "{key}".')
        return fields

    if not text.strip():
        raise UnreadableCards(file, "it is empty.")
    if text.lstrip().startswith("<"):
        raise UnreadableCards(file, "it is a web page, not JSON. Download the raw file.")
    try:
        return json.loads(text, object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UnreadableCards(file, f"it is not valid JSON at {place}: {_fault(error)}.") from None
    except RecursionError:
        raise UnreadableCards(file, "its lists are nested too deeply to be cards.") from None
    except UnreadableCards:
        raise
    except ValueError:
        raise UnreadableCards(file, "it is not valid JSON: a number is too long.") from None


def _fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return "it ends too soon, as an interrupted download would"
    if (before.endswith(",") and after[0] in "]}") or "trailing comma" in error.msg:
        return "a comma has nothing after it"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments"
    return f"{error.msg}, at {after.splitlines()[0][:30]!r}"
