"""Cuts a card's text into sentences, and tells which of them stand where a keyword can."""

import re
from collections.abc import Callable, Iterator
from html import unescape
from itertools import zip_longest

_BREAK = re.compile(r"\r\n?|</?(?:br|hr|p)\b[^<>]*>")
_ICON = re.compile(r'<span class="icon-([\w-]+)"[^<>]*>')
_QUOTE = re.compile(r"</?blockquote>")
_ABBREVIATION = re.compile(r"\b(?:Dr|Mr|Mrs|Ms|St|Prof|[A-WYZ])\.$")
# What a keyword can follow on its line: another keyword, an instruction or a deckbuilding limit.
_HEADING = re.compile(
    r"[A-Z][a-z]+( (\d+|X)( \[per_investigator\])?| \(.*\))?\.?"
    r"|(Prey|Spawn) - .*|[^:]* deck only\.|Limit \d+ [^:]*\."
)


def plain(text: str) -> str:
    """Without HTML. An icon stays as its name in brackets."""
    text = _QUOTE.sub('"', _ICON.sub(r"[\1]", _BREAK.sub("\n", text)))
    text = unescape(re.sub(r"</?[a-z][^<>]*>|\[\[|\]\]", "", text))
    text = re.sub(r"\b(Prey|Spawn)\s*[-\u2013\u2014]\s*", r"\1 - ", text)
    return "\n".join(" ".join(line.split()) for line in text.split("\n") if line.strip())


def left_over(text: str, apply: Callable[[str], bool]) -> list[str]:
    """Offer `apply` each sentence that the card says of itself, with no condition.

    Those are the ones that open a line, or follow only other keywords. So `Hunter.` is not
    offered after `(Night)`, inside quotes, or under a line that ends with a colon.
    Return the lines that remain without the sentences that it took.
    """
    lines = []
    introduced = False
    for sentences in _lines(plain(text)):
        left = []
        heading = not introduced
        for sentence, following in zip_longest(sentences, sentences[1:]):
            if not (heading and _is_whole(sentence, following) and apply(sentence.rstrip("."))):
                left.append(sentence)
                heading = heading and bool(_HEADING.fullmatch(sentence))
            elif following and (label := re.match(r"\[\w+\] effect:", sentence)):
                left.append(f"{label[0]} …")
        introduced = introduced or sentences[-1].endswith((":", "...", "…", " gains", " gain"))
        if left:
            lines.append(" ".join(left))
    return lines


def _is_whole(sentence: str, following: str | None) -> bool:
    """Half of an instruction would mislead: "Spawn - Attic. Otherwise, Cellar."."""
    is_instruction = sentence.startswith(("Prey - ", "Spawn - "))
    return not (is_instruction and following and not _HEADING.fullmatch(following))


def _lines(text: str) -> Iterator[list[str]]:
    """Nothing ends inside parentheses or quotes."""
    line: list[str] = []
    start, depth, quoted = 0, 0, False
    for mark in re.finditer(r'[()"“”\n]|(?<=\.) ', text):
        if (sign := mark[0]) in '"“”':
            quoted = not quoted
        elif sign in "()":
            depth = max(0, depth + (1 if sign == "(" else -1))
        elif not (depth or quoted):
            sentence = text[start : mark.start()]
            if sign == " " and _ABBREVIATION.search(sentence[-8:]):
                continue
            line.append(sentence.replace("\n", " "))
            start = mark.end()
            if sign == "\n":
                yield line
                line = []
    if text:
        yield [*line, text[start:].replace("\n", " ")]
