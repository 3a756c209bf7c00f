"""A game's glossary, and its indexes of rules and rulings."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from arkham_rules_core.language.folding import folded
from arkham_rules_core.language.glossary import glossary, meanings
from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.languages import LANGUAGES, TRANSLATED
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.narration.as_html import glossed
from arkham_rules_core.site.sphinx.domain.html_fragments import Fragments
from arkham_rules_core.site.sphinx.domain.records import Claim, Ruling
from arkham_rules_core.site.sphinx.translation.interface import BASES, RULING_SCOPES

_STANDING = {
    "official": _("official"),
    "wiki": _("from the players' wiki"),
    "unconfirmed": _("not confirmed as official"),
    "plain": _("our own"),
    "english": _("kept in English"),
}


def _sort_key(text: str, language: str) -> str:
    """Without accents, opening punctuation or an article."""
    text = text.lower()
    text = text.removeprefix(next(filter(text.startswith, LANGUAGES[language].articles), ""))
    return folded(text).strip()


def _by_letter(fragments: Fragments, items: Iterable[tuple[str, Markup]], name: str) -> Markup:
    """Each item is its heading and its markup. Every language has an anchor for each letter."""
    language = fragments.words.language
    ordered = sorted((_sort_key(text, language), markup) for text, markup in items)
    letters = {
        letter: [markup for _key, markup in group]
        for letter, group in groupby(ordered, lambda item: max(item[0][0], "a").upper())
    }
    links = [tag("a", letter, href=f"#letter-{letter.lower()}") for letter in letters]
    parts = [tag("p", *links, class_="letters")]
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        anchor = f"letter-{letter.lower()}"
        if letter not in letters:
            parts.append(tag("span", id=anchor))
            continue
        parts.append(tag("h2", letter, id=anchor, class_="letter"))
        parts.append(tag(name, *letters[letter], class_="terms" if name == "dl" else "questions"))
    return join(parts)


def terms(fragments: Fragments) -> Markup:
    game, language = str(fragments.words.game), fragments.words.language
    items = []
    for id, meaning in meanings(game, language).items():
        entry, rule = glossary(game, language)[id], fragments.records.rules.get(meaning.rule)
        title = f"§\u00a0{rule.title if rule else ''}"
        link = tag("a", title, href=fragments.rule_address(meaning.rule))
        details = (
            tag("dt", entry.text),
            tag("dd", meaning.text, " ", link),
            tag("dd", *_translations(fragments, id), class_="translations"),
        )
        items.append((entry.text, tag("div", *details, id=f"term-{id}")))
    return _by_letter(fragments, items, "dl")


def _translations(fragments: Fragments, id: str) -> Iterable[str]:
    for code, language in LANGUAGES.items():
        entry = glossary(fragments.words.game, code)[id]
        if code in TRANSLATED:
            yield " · "
        yield tag("abbr", code.upper(), title=language.name)
        yield " "
        yield tag("b", entry.text, lang=code)
        if code in TRANSLATED:
            yield f" ({fragments.say(_STANDING[entry.status])})"


def _link(fragments: Fragments, claim: Claim, glosser: Glosser, note: str = "") -> Markup:
    small = [tag("small", note)] if note else []
    return tag(
        "li", tag("a", *glossed(claim.title, glosser), *small, href=fragments.address(claim))
    )


def rules(fragments: Fragments, topics: Mapping[str, str]) -> Markup:
    words = fragments.words
    items = [
        (
            rule.title,
            _link(fragments, rule, Glosser(words.language, words.game), topics[rule.docname]),
        )
        for rule in fragments.records.rules.values()
        if rule.game == words.game
    ]
    return _by_letter(fragments, items, "ul")


def rulings(fragments: Fragments, topics: Mapping[str, str], *, by_basis: bool) -> Markup:
    """`topics` gives the heading of each page, in reading order."""
    words, order = fragments.words, {page: place for place, page in enumerate(topics)}
    found = [each for each in fragments.records.rulings.values() if each.game == words.game]
    groups: dict[str, list[tuple[Ruling, str]]] = {
        fragments.say(text): [] for text in BASES.values() if by_basis
    }
    for each in sorted(found, key=lambda ruling: order[ruling.docname]):
        if not by_basis:
            groups.setdefault(topics[each.docname], []).append((each, ""))
        elif len(set(each.bases.values())) > 1:
            for ruleset, basis in each.bases.items():
                note = fragments.say(RULING_SCOPES[ruleset])
                groups[fragments.say(BASES[str(basis)])].append((each, note))
        else:
            groups[fragments.say(BASES[str(each.basis)])].append((each, ""))
    glosser = Glosser(words.language, words.game)
    return join(
        join(
            [
                tag("h3", heading),
                tag(
                    "ul",
                    *(_link(fragments, each, glosser, note) for each, note in group),
                    class_="questions",
                ),
            ]
        )
        for heading, group in groups.items()
        if group
    )
