"""The parts from which both games' situations and results are put together.

A predicate is a sentence without its subject and full stop, such as "is exhausted".
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from arkham_rules_core.language.messages import Message, Plural, Value, _, say

from .facts import Telling

Paragraph: TypeAlias = tuple[Message, ...]
"""The sentences about one piece, or about one part of the table."""

_MOST_IN_A_SENTENCE = 3
_HAS = _("{who:has|p=have} {amounts}")
_NOW_HAS = _("now {who:has|p=have} {amounts}")
_HAS_NONE = _("{who:has|p=have} {nothing}")
_MERGING = {(_HAS, _HAS), (_HAS, _HAS_NONE), (_NOW_HAS, _NOW_HAS)}
_THERE_ARE = Plural("There is {amount}.", "There are {amount}.")
_THERE_ARE_NOW = Plural("There is now {amount}.", "There are now {amount}.")


class Count(NamedTuple):
    """How to word a number, as "{count} clues" and "no clues". With no `none`, 0 is a number."""

    amount: str | Plural
    none: str = ""
    repeats: bool = False
    """An old value is worded in full too: "$4 (down from $7)"."""


class Flag(NamedTuple):
    """The predicates for a state that is on, and for one that has ended."""

    on: str
    ended: str


class Listing(NamedTuple):
    """How to word {things} that are there, those that have come and those that have gone."""

    stated: str | Plural
    gained: str | Plural
    lost: str | Plural


def paragraph(name: Value, predicates: Iterable[Message], *, person: bool = False) -> Paragraph:
    """The first sentence names the piece, and the others use a pronoun."""
    pronoun = _("{who:*|f=she|m=he}") if person else _("{who:it|p=they}")
    return tuple(
        say(
            _("{subject:the} {predicates}."),
            subject=say(pronoun, who=name) if number else name,
            predicates=[group[0], *map(_without_now, group[1:])],
        )
        for number, group in enumerate(_grouped(_merged(predicates)))
    )


def _without_now(predicate: Message) -> Message:
    """Avoids "is now in the Hall and now has 2 clues"."""
    return say(_HAS, **dict(predicate.values)) if predicate.template == _NOW_HAS else predicate


def _merged(predicates: Iterable[Message]) -> list[Message]:
    """Makes "has 2 clues and 1 action" of "has 2 clues" and "has 1 action", if that is short."""
    merged: list[Message] = []
    for predicate in predicates:
        if merged and (merged[-1].template, predicate.template) in _MERGING:
            earlier, later = merged[-1].values[-1][1], predicate.values[-1][1]
            assert isinstance(earlier, tuple) and isinstance(later, tuple)
            if len(amounts := earlier + later) <= _MOST_IN_A_SENTENCE:
                who = dict(predicate.values)["who"]
                merged[-1] = say(merged[-1].template, who=who, amounts=amounts)
                continue
        merged.append(predicate)
    return merged


def _grouped(predicates: Iterable[Message]) -> Iterator[list[Message]]:
    """A predicate that holds a list ends its sentence, so that "and" does not pile up."""
    group: list[Message] = []
    for predicate in predicates:
        has_a_list = any(isinstance(each, tuple) and each[1:] for _name, each in predicate.values)
        if has_a_list and group[1:]:
            yield group
            group = []
        group.append(predicate)
        if has_a_list or len(group) == _MOST_IN_A_SENTENCE:
            yield group
            group = []
    if group:
        yield group


def counts(telling: Telling, wordings: Mapping[str, Count]) -> Iterator[Message]:
    """The predicates "has 2 clues and 1 resource" and "has no actions left"."""
    amounts, nothing = [], []
    for name, wording in wordings.items():
        if name not in telling:
            continue
        if telling[name] or not wording.none:
            now = say(wording.amount, count=telling[name], term=name)
            amounts.append(_compared(telling, name, now, wording))
        else:
            nothing.append(say(wording.none))
    if amounts:
        yield has(telling, amounts)
    if nothing:
        yield has_none(telling, nothing)


def has(telling: Telling, amounts: Sequence[Message]) -> Message:
    return telling.say(_HAS, _NOW_HAS, amounts=amounts)


def has_none(telling: Telling, nothing: Sequence[Message]) -> Message:
    """Apart from `has`, since some languages negate the verb as well."""
    return telling.say(_HAS_NONE, _("{who:has|p=have} {nothing} left"), nothing=nothing)


def _compared(telling: Telling, name: str, now: Message, count: Count) -> Message:
    if not (old := telling.old(name)):
        return now
    wording = _("{now} (up from {old})") if telling[name] > old else _("{now} (down from {old})")
    return say(wording, now=now, old=say(count.amount, count=old) if count.repeats else old)


def there_are(telling: Telling, name: str, wording: Count, where: Message) -> Iterator[Message]:
    """The sentence "There are 2 monsters in Arkham."."""
    if name not in telling:
        return
    if count := telling[name]:
        there = say(_("{amount} {where}"), amount=say(wording.amount, count=count), where=where)
        amount = _compared(telling, name, there, wording)
        yield telling.say(_THERE_ARE, _THERE_ARE_NOW, count=count, amount=amount)
    else:
        stated, changed = _("There are {nothing} {where}."), _("There are {nothing} left {where}.")
        yield telling.say(stated, changed, nothing=say(wording.none), where=where)


def flags(telling: Telling, wordings: Mapping[str, Flag]) -> Iterator[Message]:
    """A situation leaves out a state that is off."""
    for name, (on, ended) in wordings.items():
        if name in telling and (telling[name] or telling.is_result):
            yield say(on if telling[name] else ended, who=telling.facts.name)


def listings(telling: Telling, wordings: Mapping[str, Listing]) -> Iterator[Message]:
    """A result tells only what has come and what has gone."""
    for name, (stated, gained, lost) in wordings.items():
        if name not in telling:
            continue
        old, new = Counter(telling.old(name) or ()), Counter(telling[name])
        for wording, things in (
            (lost, old - new),
            (gained if telling.is_result else stated, new - old),
        ):
            if things:
                listed = with_copies(list(things.elements()))
                yield say(wording, who=telling.facts.name, things=listed, count=things.total())


def with_copies(names: Sequence[Value]) -> list[Value]:
    copies = Plural("{count} copy of {thing}", "{count} copies of {thing}")
    return [
        say(copies, count=count, thing=name) if count > 1 else name
        for name, count in Counter(names).items()
    ]


def place(telling: Telling) -> Message:
    stated, changed = _("{who:is|p=are} {place:at}"), _("{who:is|p=are} now {place:at}")
    return telling.say(stated, changed, place=telling["at"])


def phase(name: str) -> Message:
    return say(_("It is the {phase}."), phase=name)


def quoted(text: Value) -> Message:
    return say(_("“{text}”"), text=text)


def with_text(name: Value, sentences: Paragraph, text: str) -> Paragraph:
    """Adds a card's own line to what is said of it."""
    if not text:
        return sentences
    wording = _("The card says: “{text}”") if sentences else _("The {card} card says: “{text}”")
    return (*sentences, say(wording, card=name, text=say(text)))
