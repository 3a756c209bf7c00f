"""Explains each term of the game on the screen where the learner first meets it."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from arkham_rules_core.language.glossary import glossary, meanings
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Message, Plural, Value, say
from arkham_rules_core.live.panel import Panel


@cache
def _names(game: str) -> tuple[re.Pattern[str], dict[str, str]]:
    ids = {glossary(game)[id].english.lower(): id for id in meanings(game)}
    names = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
    return re.compile(rf"\b({names})(?:s|d|ed)?\b"), ids


@cache
def _in_template(game: str, template: str | Plural) -> list[str]:
    """The English stands for all three languages, which use the same terms."""
    text = template.many if isinstance(template, Plural) else template
    pattern, ids = _names(game)
    return [ids[name] for name in pattern.findall(re.sub(r"{.*?}", "", text).lower())]


def terms(game: str, values: Iterable[Value]) -> Iterator[str]:
    for value in values:
        if isinstance(value, Message):
            yield from _in_template(game, value.template)
            yield from terms(game, (each for _name, each in value.values))
        elif isinstance(value, tuple):
            yield from terms(game, value)
        elif isinstance(value, str) and value in meanings(game):
            yield value


class Vocabulary:
    """Use one for each screen."""

    def __init__(self, panel: Panel, game: str, known: frozenset[str], met: list[Message]) -> None:
        self._panel, self._game = panel, game
        self._known = set(known)
        self._met = set(terms(game, set(met)))

    def new_in(self, values: Iterable[Value]) -> Markup:
        """The meanings of the terms that no earlier screen has used."""
        fresh = [id for id in self._unexplained(values) if id not in self._met]
        self._known.update(fresh)
        return self._listed(fresh)

    def fold(self, name: str, summary: str, values: Iterable[Value]) -> Markup:
        """The meanings of all the terms, for whoever has forgotten one."""
        if not (listed := self._listed(self._unexplained(values))):
            return listed
        return tag("details", tag("summary", self._panel.words(summary)), listed, data_fold=name)

    def _unexplained(self, values: Iterable[Value]) -> list[str]:
        return [id for id in dict.fromkeys(terms(self._game, values)) if id not in self._known]

    def _listed(self, ids: list[str]) -> Markup:
        panel = self._panel
        entries = []
        for id in ids:
            meaning = meanings(self._game, panel.words.language)[id].text
            term, text = tag("dt", panel.label(id)), tag("dd", panel.writer.text(say(meaning)))
            entries.append(tag("div", term, " ", text))
        # Furo indents the meanings of any list that is not "simple".
        return tag("dl", *entries, class_="new-words simple") if ids else Markup()
