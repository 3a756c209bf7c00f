"""What the search can find on a house page: each heading, with the words under it."""

from collections.abc import Iterator

from docutils import nodes
from sphinx.application import Sphinx

from arkham_rules_core.site.sphinx.domain.directives import Slot
from arkham_rules_core.site.sphinx.domain.passages import passages, plain, verdict_passages
from arkham_rules_core.site.sphinx.domain.records import Passage
from arkham_rules_core.site.sphinx.search.entries import Entry
from arkham_rules_core.site.sphinx.translation.interface import HOUSE_RULE, interface

from .origins import origins

_LONGEST_ANSWER = 1500


def house_entries(app: Sphinx) -> Iterator[Entry]:
    badge = interface(app.config.language).gettext(HOUSE_RULE)
    for docname in origins(app.srcdir):
        for section in app.env.get_doctree(docname).findall(nodes.section):
            paragraphs = [each for each in section.findall(nodes.paragraph) if _in(each) is section]
            also = [each for each in paragraphs if "also" in each["classes"]]
            if text := _lines([each for each in paragraphs if each not in also]):
                url = f"{app.builder.get_target_uri(docname)}#{section['ids'][0]}"
                title, game = section[0].astext(), _game(section)
                answer = _answer(section)
                yield Entry(url, game, title, answer, [badge], also=_lines(also), body=text)


def _answer(section: nodes.section) -> list[Passage]:
    """All of it, or none: the title of a long section leads to the page."""
    blocks = [
        each
        for each in section.children[1:]
        if isinstance(each, nodes.Element) and not isinstance(each, (nodes.section, Slot))
    ]
    found = verdict_passages(blocks) if "ruling" in section["classes"] else passages(blocks)
    return found if sum(len(each.text) for each in found) <= _LONGEST_ANSWER else []


def _in(node: nodes.Element) -> nodes.Element:
    return node.parent if isinstance(node.parent, nodes.section) else _in(node.parent)


def _lines(paragraphs: list[nodes.paragraph]) -> str:
    return "\n".join(map(plain, paragraphs))


def _game(section: nodes.Element) -> str:
    """That of its scenarios. With none, or both games', it is found under either."""
    games = {each["house"].game for each in section.findall(nodes.container) if "house" in each}
    return (games.pop() or "") if len(games) == 1 else ""
