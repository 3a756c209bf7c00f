"""Cuts a scenario's text at its prompts, and names what an editor has spoiled in it."""

import ast
import re
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import doctest

_TYPESET = {
    "\u2018\u2019\u201a": ("curly quote", "'"),
    "\u201c\u201d\u201e\xab\xbb": ("curly quote", '"'),
    "\u2010\u2011\u2013\u2014\u2212": ("dash", "-"),
    "\u2026": ("ellipsis", "..."),
}


class ScenarioError(ValueError):
    """A scenario that cannot be read, at a line of its page."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def typeset(text: str) -> str | None:
    """Advice on the first character that a word processor puts in place of Python's own."""
    for character in text:
        for characters, (name, plain) in _TYPESET.items():
            if character in characters:
                return f"Python does not read the {name} {character}. Type {plain} instead."
    return None


def examples(source: str, first_line: int) -> list["doctest.Example"]:
    """Each statement with what it expects. Their `lineno` is the page's."""
    import doctest  # Slow to import, and a browser is given its scenarios already parsed.

    lines = _tidied(source.split("\n"), first_line)
    try:
        parts = doctest.DocTestParser().parse("\n".join(lines), "the scenario")
    except ValueError as error:
        place = re.match(r"line (\d+) of the \w+ for the scenario (.*)", str(error), re.DOTALL)
        line, cause = (int(place[1]), place[2]) if place else (1, str(error))
        raise ScenarioError(first_line + line - 1, f"This line {cause}") from None
    found = [part for part in parts if isinstance(part, doctest.Example)]
    starts = {each.lineno for each in found}
    in_an_example = False
    for number, text in enumerate(lines):
        if not text or text.lstrip().startswith(">>>"):
            in_an_example = number in starts
        if not in_an_example and not re.fullmatch(r"\s*(>>>( +#.*)?)?", text):
            advice = f'"{text.strip()}" would not run. Start the line with ">>> ".'
            raise ScenarioError(first_line + number, advice)
    for each in found:
        each.lineno += first_line
        if set(each.options) - {doctest.NORMALIZE_WHITESPACE}:
            raise ScenarioError(each.lineno, 'Remove "# doctest:". Every line is run and compared.')
    return found


def _tidied(lines: list[str], first_line: int) -> list[str]:
    """With one space after each prompt, where a tab or several were typed."""
    tidy: list[str] = []
    gap = " "
    for number, line in enumerate(lines, start=first_line):
        if prompt := re.match(r"\s*>>>(\s+)", line):
            gap = prompt[1]
        elif line.lstrip().startswith("\u2026") and tidy and re.match(r"\s*(>>>|\.\.\.)", tidy[-1]):
            raise ScenarioError(number, str(typeset(line)))
        tidy.append(re.sub(rf"^(\s*)(>>>|\.\.\.){gap}", r"\1\2 ", line).rstrip())
    return tidy


def parsed(example: "doctest.Example") -> list[ast.stmt]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(example.source).body
    except SyntaxError as error:
        about_a_character = re.search("invalid character|unterminated", error.msg)
        advice = about_a_character and (typeset(error.msg) or typeset(error.text or ""))
        if "was never closed" in error.msg and example.want:
            advice = 'If the statement goes on, start its next line with "... ".'
        line = example.lineno + (error.lineno or 1) - 1
        message = f"Not valid Python: {error.msg.removesuffix('.')}. {advice or ''}".rstrip()
        raise ScenarioError(line, message) from None
    except (RecursionError, MemoryError):
        raise ScenarioError(example.lineno, "This line is too deeply nested for Python.") from None
