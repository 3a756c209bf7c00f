"""Writes messages out in a reader's language."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from string import Formatter
from typing import NamedTuple

from .catalogs import translations
from .glossary import GAMES, glossary
from .messages import Message, Plural, Value, _, say
from .names import known_if_given


class Part(NamedTuple):
    text: str
    is_name: bool = False


@lru_cache(maxsize=2048)
def _fields(template: str) -> tuple[tuple[Part, str | None, bool], ...]:
    """Each stretch of text, the field that follows it, and whether that field shows its sign."""
    parsed = Formatter().parse(template)
    return tuple((Part(literal), name, style == "+") for literal, name, style, _how in parsed)


class Words:
    """One game's messages and names in one language."""

    def __init__(self, language: str = "en", game: str | None = None, *more: str) -> None:
        """`more` names further catalogs to look in."""
        self.language = language
        self.game = known_if_given("game", game, GAMES)
        self.unknown_names: set[str] = set()
        """Names that were shown as typed, because the glossary lacks them."""
        self.printed_names: dict[str, Mapping[str, str]] = {}
        """The names of real cards, each with its translations by language."""
        self._catalog = translations(language, *([game] if game else GAMES), "common", *more)

    def __call__(self, template: str | Plural, /, **values: object) -> str:
        return self.text(say(template, **values))

    def text(self, value: Value) -> str:
        return "".join([part.text for part in self.parts(value)])

    def parts(self, value: Value, signed: bool = False) -> Iterator[Part]:
        """The text in pieces, so that a page can set names apart."""
        if isinstance(value, Message):
            yield from self._sentence(value)
        elif isinstance(value, bool):
            yield Part(self(_("yes") if value else _("no")))
        elif isinstance(value, int):
            yield Part((f"{value:+}" if signed and value else str(value)).replace("-", "\u2212"))
        elif isinstance(value, str):
            yield Part(self._name(value), is_name=True)
        elif not value:
            yield Part(self(_("none")))
        else:
            for index, item in enumerate(value):
                if index:
                    yield Part(", ")
                yield from self.parts(item, signed)

    def _sentence(self, message: Message) -> Iterator[Part]:
        values = dict(message.values)
        if isinstance(template := message.template, Plural):
            count = values["count"]
            assert isinstance(count, int)
            template = self._catalog.ngettext(template.one, template.many, count)
        else:
            template = self._catalog.gettext(template)
        if not values:  # A card's own text has no fields, and may hold any character.
            yield Part(template)
            return
        for literal, name, signed in _fields(template):
            yield literal
            if name:
                yield from self.parts(values[name], signed)

    def _name(self, name: str) -> str:
        id, _mark, copy = name.rpartition("#")
        if id and copy.isdigit():
            return f"{self._name(id)} ({copy})"
        if name in self.printed_names:
            return self.printed_names[name].get(self.language, name)
        if entry := glossary(self.game).get(name):
            return entry.written(self.language)
        self.unknown_names.add(name)
        return name
