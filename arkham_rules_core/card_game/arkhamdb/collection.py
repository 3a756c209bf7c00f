"""The user's cards, from which a scenario takes its pieces."""

import warnings
from collections.abc import Iterator
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from arkham_rules_core.card_game.state.cards import Card, Printed
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.input_checks import MissingValue
from arkham_rules_core.language.names import known

from .faces import arguments
from .files import card_files, french_files, read_records
from .keywords import NotANumber
from .lookup import KINDS, Index
from .merging import by_code, french_names
from .records import Record, UnreadableCards

P = TypeVar("P", bound=Printed)


class UnappliedText(UserWarning):
    """A card has text that the core does not apply. Its `unapplied` holds the lines."""


class Cards:
    """Made by `read_cards`. Each call makes a new piece, from a code or a name.

    Keyword arguments are those of the piece's class. They add to what is printed, or replace it.
    """

    def __init__(self, index: Index) -> None:
        self._index = index

    def enemy(self, card: str, /, **values: Any) -> Enemy:
        return self._make(Enemy, "enemy", card, values)

    def investigator(self, card: str, /, **values: Any) -> Investigator:
        return self._make(Investigator, "investigator", card, values)

    def asset(self, card: str, /, **values: Any) -> Card:
        return self._make(Card, "asset", card, values)

    def location(self, card: str, /, **values: Any) -> Location:
        return self._make(Location, "location", card, values)

    def codes(self, kind: str) -> list[str]:
        """The code of every "enemy", "investigator", "asset" or "location", reprints included."""
        known("type of card", kind, KINDS)
        return [code for code, card in self._index.cards.items() if card.kind == kind]

    def _make(self, piece: type[P], kind: str, name: str, given: dict[str, Any]) -> P:
        for key in given:
            known(f"{kind} value", key, (each.name for each in fields(piece) if each.init))
        card = self._index.find(kind, name)
        values: dict[str, Any] = arguments(card, self._index) | given
        if missing := {k: v.printed for k, v in values.items() if isinstance(v, NotANumber)}:
            printed = "; ".join(f"its {key} is {text}" for key, text in missing.items())
            way_out = ", ".join(f"{key}=…" for key in missing)
            message = f"{card}: {printed}. Say what to play it with: pass {way_out}"
            raise MissingValue(message, list(missing))
        values.setdefault("names", self._names(card, values))
        made = piece(**values)
        if made.unapplied:
            lines = "".join(f"\n  {line}" for line in made.unapplied)
            message = f"The core does not apply this text of {card}:{lines}"
            warnings.warn(message, UnappliedText, stacklevel=3)
        return made

    def _names(self, card: Record, values: dict[str, Any]) -> dict[str, dict[str, str]]:
        """Its own name, and those that its instructions cite."""
        cited = [("location", name) for name in [values.get("spawn"), *values.get("patrol", ())]]
        cited.append(("investigator", getattr(values.get("prey"), "only", None)))
        others = [self._index.titled(kind, name) for kind, name in cited if isinstance(name, str)]
        names: dict[str, dict[str, str]] = {values["name"]: {}}
        for each in filter(None, [*others, card]):
            french = self._index.french.get(each.code)
            names[each.name] = {"fr": french[0]} if french else {}
        return names


@checked
def read_cards(
    path: str | PathLike[str], *more: str | PathLike[str], french: str | PathLike[str] | None = None
) -> Cards:
    """Each path is a checkout of ArkhamDB's data, a pack file, an API download or a folder of them.

    French names are found in a checkout. For loose files, `french` says where they are.
    """
    files = [file for each in (path, *more) for file in card_files(_absolute(each))]
    cards = by_code(_records(files))
    if not cards:
        raise UnreadableCards(_absolute(path), "it holds no card.")
    if french is None:
        translations = [twin for file in files for twin in french_files(file)]
    else:
        translations = card_files(_absolute(french))
    return Cards(Index(cards, french_names(cards, _records(translations))))


def _absolute(path: str | PathLike[str]) -> Path:
    if str(path).startswith(("http:", "https:")):
        raise ValueError(
            f"Nothing is downloaded. Save {path} to a file, and pass that file's path."
        )
    return Path(path).expanduser().absolute()


def _records(files: list[Path]) -> Iterator[Record]:
    for file in dict.fromkeys(files):
        yield from read_records(file)
