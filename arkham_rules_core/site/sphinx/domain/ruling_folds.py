"""Leaves a ruling's question, verdict and sources in sight, and folds its proof under them."""

from docutils import nodes
from sphinx.transforms.post_transforms import SphinxPostTransform

from arkham_rules_core.language.markup import tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.site.sphinx.translation.interface import interface

from .blocks import RulesetBlock
from .directives import Slot


class FoldRulings(SphinxPostTransform):
    default_priority = 390  # Before the page is rendered, which goes in reading order.
    formats = ("html",)

    def run(self, **_keywords: object) -> None:
        for slot in list(self.document.findall(Slot)):
            if slot["kind"] == "ruling":
                self._fold(slot.parent, slot)

    def _fold(self, ruling: nodes.Element, sources: Slot) -> None:
        """What one ruleset adds to the verdict is a part of the answer."""
        place = ruling.index(sources)
        text, examples = ruling.children[:place], ruling.children[place + 1 :]
        versions = [n for n, each in enumerate(text) if isinstance(each, RulesetBlock)]
        end = max(versions, default=1) + 1  # The question, then the verdict.
        grounds = [rest for n in versions if (rest := _take_grounds(text[n]))]
        label = interface(self.config.language).gettext(_("Why, with an example"))
        opening = f'<details class="fold proof">{tag("summary", label)}'
        ruling[:] = [
            *text[:end],
            sources,
            nodes.raw("", opening, format="html"),
            *grounds,
            *text[end:],
            *examples,
            nodes.raw("", "</details>", format="html"),
        ]


def _take_grounds(block: nodes.Node) -> RulesetBlock | None:
    """Move what follows one ruleset's verdict and basis to a second block with the same label."""
    assert isinstance(block, RulesetBlock)
    label, verdict, *rest = block.children
    grounds = [each for each in rest if not isinstance(each, Slot)]
    if not (block.is_verdict and grounds):
        return None
    block[:] = [label, verdict, *(each for each in rest if isinstance(each, Slot))]
    moved = RulesetBlock("", label.deepcopy(), classes=["ruleset"], ruleset=block["ruleset"])
    moved.extend(grounds)
    return moved
