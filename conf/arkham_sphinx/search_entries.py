"""What the search can find: each rule, each ruling, and each row of a look-up table."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from sphinx.application import Sphinx

from arkham_rules_core.glossary import GAMES, glossary, meanings
from arkham_rules_core.messages import _
from arkham_rules_core.words import Words

from .board_tables import TABLES
from .fragments import Fragments
from .interface import BASES, OFFICIAL, RULING_SCOPES, interface
from .records import Claim, Ruling, records

LONGEST_ANSWER = 330


@dataclass
class Entry:
    url: str
    game: str
    title: str
    answer: str
    badges: list[str]
    by_ruleset: dict[str, str] = field(default_factory=dict)
    """Each ruleset's own part of the answer."""
    # These are searched, and not shown.
    also: str = ""
    body: str = ""


def entries(app: Sphinx) -> Iterator[Entry]:
    found, language = records(app.env), app.config.language
    terms: defaultdict[str, list[str]] = defaultdict(list)
    for game in GAMES:
        for id, meaning in meanings(game).items():
            terms[meaning.rule].append(glossary(game)[id].written(language))
    claims: list[Claim] = [*found.rules.values(), *found.rulings.values()]
    for claim in claims:
        page_title = app.env.titles[claim.docname].astext()
        own_page = claim.docname.split("/")[1] == "misplayed"
        also = [claim.also, page_title * own_page, *terms[claim.id] * (claim.kind == "rule")]
        yield Entry(
            f"{app.builder.get_target_uri(claim.docname)}#{claim.anchor}",
            claim.game,
            claim.title,
            _opening(claim.shared_text),
            _badges(claim, language),
            {ruleset: _opening(text) for ruleset, text in claim.by_ruleset.items()},
            " ".join(also),
            # An id is English, which players mix into their own language.
            " ".join([claim.text, claim.explanation, page_title, claim.id]),
        )
    yield from _table_rows(app)


def _opening(text: str) -> str:
    """Whole paragraphs only, since half of one can mislead."""
    first, *rest = text.split("\n")
    while rest and (first.endswith(":") or len(first) + len(rest[0]) < LONGEST_ANSWER):
        first += "\n" + rest.pop(0)
    return first + " […]" * bool(rest)


def _badges(claim: Claim, language: str) -> list[str]:
    badges = [_("Ruling") if claim.kind == "ruling" else _("Rule")]
    if isinstance(claim, Ruling) and claim.ruleset:
        badges.append(RULING_SCOPES[claim.ruleset])
    if claim.basis and claim.basis not in OFFICIAL:
        badges.append(BASES[claim.basis])
    return [interface(language).gettext(badge) for badge in badges]


def _table_rows(app: Sphinx) -> Iterator[Entry]:
    found, language = records(app.env), app.config.language
    fragments = Fragments(Words(language, "board-game"), found, lambda _record: "", "")
    for name, docname in found.tables.items():
        for row in TABLES[name](fragments).rows:
            url = f"{app.builder.get_target_uri(docname)}#{row.id}"
            badges = [interface(language).gettext(_("Table"))]
            yield Entry(url, "board-game", row.name, row.text, badges, also=row.id, body=row.text)
