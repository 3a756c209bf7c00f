"""A rule or a verdict as plain text for a search result, which is never cut short."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from docutils import nodes

from .blocks import RulesetBlock
from .records import Passage


def plain(node: nodes.Element) -> str:
    return node.astext().replace("\n", " ")


def passages(blocks: Iterable[nodes.Element]) -> list[Passage]:
    """In the page's order, with each ruleset's own text apart."""
    found: list[Passage] = []
    for is_version, group in groupby(blocks, lambda block: isinstance(block, RulesetBlock)):
        if is_version:
            found += [_version(block, block.children) for block in group]
        else:
            found.append(Passage("\n".join(_lines(group))))
    return [each for each in found if each.text]


def verdict_passages(blocks: list[nodes.Element]) -> list[Passage]:
    """Each ruleset's own verdict, or the shared one and what the rulesets add to it."""
    versions = [block for block in blocks if isinstance(block, RulesetBlock)]
    if own := [_version(block, [block.opening]) for block in versions if block.is_verdict]:
        return own
    return passages([*blocks[:1], *versions])


def _version(block: nodes.Element, content: Iterable[nodes.Node]) -> Passage:
    return Passage("\n".join(_lines(content)), block["ruleset"], block.get("basis"))


def _lines(content: Iterable[nodes.Node]) -> Iterator[str]:
    """Leaves out labels, examples and what a spoiler hides."""
    for node in content:
        if not isinstance(node, nodes.Element):
            continue
        if {"ruleset-label", "also", "scenario", "spoiler"} & set(node["classes"]):
            continue
        if isinstance(node, nodes.paragraph):
            yield plain(node)
        elif isinstance(node, nodes.row):
            yield " · ".join(map(plain, node.findall(nodes.entry)))
        elif isinstance(node, nodes.enumerated_list):
            for number, item in enumerate(node.children, node.get("start", 1)):
                yield f"{number}. " + "\n".join(_lines([item]))
        elif isinstance(node, nodes.bullet_list):
            yield from ("• " + "\n".join(_lines([item])) for item in node.children)
        else:
            yield from _lines(node.children)
