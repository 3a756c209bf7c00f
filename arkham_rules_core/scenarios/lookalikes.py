"""Spots what looks like a scenario and would not run, and says why it would not."""

import re
from difflib import get_close_matches

from .fences import Block

RUN = ("scenario", "pycon")
_OPEN_IT = "Open it with ```pycon or ```{scenario} an-id, and close it with ```."
_MARGIN = r"(?:\s|%|>\s|[-*+]\s|\d+[.)]\s|<!--|<[a-z][^<>]*>)*+"
_PROMPT = r"(?:\\?>|&gt;){3}(?!>)"
_OPENING = r"[`~:'\u00b4\u2018\u2019]{3,}+\s*+\{?\s*(?:scenario|pycon)\b[^`]*$"
_LOOKALIKE = re.compile(rf"{_MARGIN}(?:{_PROMPT}|{_OPENING})", re.IGNORECASE)


def looks_like_a_scenario(line: str) -> bool:
    return bool(_LOOKALIKE.match(line))


def misspelt(block: Block) -> str | None:
    """The kind of block that this one's name is nearly that of."""
    return next(iter(get_close_matches(block.name.strip("{}[]()"), RUN, n=1, cutoff=0.8)), None)


def unclosed(block: Block, parent: Block | None) -> str | None:
    if block.is_closed:
        return None
    if parent and block.fence.startswith(parent.fence):
        return (
            f"This block's closing fence would close the one of line {parent.line} instead. "
            f"Give that one longer fences: {block.fence}{block.fence[0]}"
        )
    return f"This block is never closed. End it with {block.fence}, indented as it is here."


def swallowing(block: Block) -> str | None:
    if block.fence and (line := block.runs_into):
        return (
            f"This block is not closed before the next, at line {line}. End it with {block.fence}."
        )
    return None


def why_not_run(block: Block | None) -> str:
    return f"This block would not run{_cause(block) if block else f'. {_OPEN_IT}'}"


def _cause(block: Block) -> str:
    if block.fence and (meant := misspelt(block)):
        opening = "```pycon" if meant == "pycon" else "```{scenario} an-id"
        return f': "{block.info}" is not a kind of block. Did you mean {opening}?'
    if block.fence:
        marked = f'it is marked "{block.info}"' if block.info else "its fence has no name"
        return f": {marked}. Open it with ```pycon or ```{{scenario}} an-id."
    if block.kind == "code_block":
        return f": it is indented too far. Line it up with the text above. {_OPEN_IT}"
    if block.kind == "front_matter":
        return ": it is in the front matter, which the --- on the first line opens."
    if block.kind == "html_block" and block.content.lstrip().startswith("<!--"):
        return ": it is in a comment. Take it out, or put it in a ````markdown block to keep it."
    if block.kind == "html_block":
        return f": it is part of some HTML. Leave an empty line after the tag. {_OPEN_IT}"
    return f": it has no fence, or one that is mistyped or indented too far. {_OPEN_IT}"
