"""Finds prompts in text as it was typed, so that none hides in what Markdown makes of it."""

import html
import re
import unicodedata

from .fences import Block

_OPEN_IT = "Put it in a block that opens with ```pycon or ```{scenario} an-id"
_KEEP_IT = "To show it without running it, write <!-- not run --> on a line above its block."
# A word processor turns the first two signs into a quotation mark.
_PROMPT = re.compile(r"(?:>>>|»>)\s*+(?![.,;:)|]+(?:\s|$))[^\s>]")
_MENTION = re.compile(r"""([`"']) ?>>> ?\1|[“\u2018«] ?>>> ?[”’»]|<code>>>> ?</code>""")


def holds_a_prompt(line: str) -> bool:
    """Wherever `>>>` has something after it, even escaped as Markdown, HTML or JSON would."""
    plain = html.unescape(re.sub(r"\\>|\\u003[eE]", ">", line))
    return bool(_PROMPT.search(_MENTION.sub("", unicodedata.normalize("NFKC", plain))))


def why_not_run(block: Block | None) -> str:
    return f"This prompt would not run: {_cause(block)}\n{_KEEP_IT}"


def _cause(block: Block | None) -> str:
    if block and block.fence:
        marked = f'its block is marked "{block.info}"' if block.info else "its fence has no name"
        return f"{marked}. Open it with ```pycon or ```{{scenario}} an-id"
    match block:
        case Block(kind="code_block"):
            return f"it is indented too far. {_OPEN_IT}, in line with the text above."
        case Block(kind="front_matter"):
            return "it is in the front matter, which the --- on the first line opens."
        case Block(kind="html_block"):
            return f"it is in a comment or other HTML. {_OPEN_IT}, with an empty line after a tag."
    return f"it has no fence, or one that is mistyped or indented too far. {_OPEN_IT}"
