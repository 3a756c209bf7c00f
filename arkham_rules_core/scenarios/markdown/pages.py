"""Finds the scenarios in a Markdown page, and every prompt that would not run."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path

from arkham_rules_core.language.folding import ascii_slug
from arkham_rules_core.scenarios.judge import Failure
from arkham_rules_core.scenarios.prompts import ScenarioError
from arkham_rules_core.scenarios.scenario import Scenario

from .fences import Block, blocks
from .includes import Include, include_in
from .text_files import read_text, with_line_feeds
from .unrun_prompts import holds_a_prompt, why_not_run

_RUN = ("scenario", "pycon")
_NOT_RUN = re.compile(r"\s*<!--\s*not\s+run\s*-->\s*", re.IGNORECASE)
_SHOWN_NOT_RUN = ("markdown", "md", "myst")
_OPENS_WITH_A_PROMPT = re.compile(r"(?:\s*+:.*+)*+\s*+>>>")
_DEEPEST = 20
_IMPORT = re.compile(r"^\s*(from|import) arkham_rules_core\b", re.MULTILINE)
_ODD_SPACES = re.compile("[\f\v\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")


@dataclass
class Page:
    scenarios: list[Scenario] = field(default_factory=list)
    """Its `scenario` and `pycon` blocks, in order."""
    unreadable: list[Failure] = field(default_factory=list)
    """Blocks that cannot be read, and prompts that would not run. None is skipped in silence."""
    rulings: dict[str, list[Scenario]] = field(default_factory=dict)
    """The scenarios of each ruling, by the ruling's id."""
    scripts: list[int] = field(default_factory=list)
    """Where each block opens that imports the library with no prompt, and so is only shown."""
    includes: list[Include] = field(default_factory=list)


def read_page(path: Path) -> Page:
    return parse_page(read_text(path), str(path))


def parse_page(text: str, path: str) -> Page:
    text, reader = tidied(text), _Reader(path)
    reader.collect(text, [])
    reader.find_includes(text)
    reader.report_the_rest(text)
    reader.page.unreadable.sort(key=lambda failure: failure.line)
    return reader.page


def tidied(text: str) -> str:
    """With plain spaces and line ends, and nothing that cannot be seen."""
    text = _INVISIBLE.sub("", _ODD_SPACES.sub(" ", with_line_feeds(text)))
    return unicodedata.normalize("NFC", text)


@dataclass
class _Reader:
    path: str
    page: Page = field(default_factory=Page)
    settled: set[int] = field(default_factory=set)
    """Lines that are run, reported, or only shown."""
    around: dict[int, Block] = field(default_factory=dict)
    """The innermost block around each other line."""
    plain_blocks: int = 0
    rules: list[str] = field(default_factory=list)
    """The latest run of `rule` blocks, of which the scenarios that follow are examples."""
    rules_have_an_example: bool = False

    def collect(self, text: str, parents: list[Block]) -> None:
        parent = parents[-1] if parents else None
        for above, block in pairwise([None, *blocks(text, parent.line if parent else 0)]):
            assert block
            if problem := block.unclosed(parent):
                self._report(block, problem)
            elif block.name in _RUN:
                self._add(block)
            elif block.holds_markdown and len(parents) < _DEEPEST:
                earlier = len(self.page.scenarios)
                if block.name == "rule":
                    self._note_rule(block.argument)
                self.collect(block.content, [*parents, block])
                if _says_not_run(above, block):
                    self.settled.update(block.lines)
                elif _OPENS_WITH_A_PROMPT.match(block.content):  # Its name is the mistake.
                    self.around |= dict.fromkeys(block.lines, block)
                id = re.search(r"^:id: *(\S+)", block.content, re.MULTILINE)
                if block.name == "ruling":
                    self._mark_as_in_a_ruling(earlier)
                if id and block.name == "ruling":
                    self.page.rulings[id[1]] = self.page.scenarios[earlier:]
            elif problem := block.swallowing():
                self._report(block, problem)
            elif block.language in _SHOWN_NOT_RUN or _says_not_run(above, block):
                self.settled.update(block.lines)
            else:
                self.around |= dict.fromkeys(block.lines, block)
                if _IMPORT.search(block.content):
                    self.page.scripts.append(block.line)

    def _note_rule(self, id: str) -> None:
        self.rules = [id] if self.rules_have_an_example else [*self.rules, id]
        self.rules_have_an_example = False

    def _mark_as_in_a_ruling(self, first: int) -> None:
        self.page.scenarios[first:] = [
            replace(each, in_ruling=True) for each in self.page.scenarios[first:]
        ]

    def find_includes(self, text: str) -> None:
        for number, line in enumerate(text.split("\n"), start=1):
            include = include_in(line, number, self.around.get(number))
            if include and number not in self.settled:
                self.page.includes.append(include)

    def report_the_rest(self, text: str) -> None:
        """Goes by the lines as typed, so nothing hides in what Markdown makes of them."""
        lines = text.split("\n")
        for number, line in enumerate(lines, start=1):
            if number in self.settled or not holds_a_prompt(line):
                continue
            block = self.around.get(number)
            at = block.line if block and block.fence else number
            self.page.unreadable.append(Failure(self.path, at, why_not_run(block)))
            self.settled.update(block.lines if block else ())
            while not (block and block.fence) and number < len(lines) and lines[number].strip():
                self.settled.add(number := number + 1)

    def _report(self, block: Block, message: str, line: int | None = None) -> None:
        self.page.unreadable.append(Failure(self.path, line or block.line, message))
        self.settled.update(block.lines)

    def _add(self, block: Block) -> None:
        plain = block.name == "pycon"
        self.plain_blocks += plain
        id = _made_up_id(self.path, self.plain_blocks) if plain else block.argument
        try:
            if problem := block.swallowing():
                raise ScenarioError(block.line, problem)
            if ">>>" in block.info:
                raise ScenarioError(block.line, "Move the >>> to its own line, under the fence.")
            scenario = _scenario(id, block, self.path)
            self.page.scenarios.append(replace(scenario, about=(*scenario.about, *self.rules)))
            self.rules_have_an_example = True
            self.settled.update(block.lines)
        except ScenarioError as error:
            self._report(block, str(error), error.line)


def _says_not_run(above: Block | None, block: Block) -> bool:
    """The comment stands over this block, with at most an empty line between."""
    if not above or above.kind != "html_block" or block.line - above.last_line > 2:
        return False
    return bool(_NOT_RUN.fullmatch(above.content))


def _made_up_id(path: str, number: int) -> str:
    return ascii_slug(f"{Path(path).stem} pycon {number}")


def _scenario(id: str, block: Block, path: str) -> Scenario:
    lines = [line.rstrip() for line in block.content.split("\n")]
    options: dict[str, str] = {}
    used = 0
    while used < len(lines):
        if option := re.fullmatch(r"\s*:([\w-]+):(.*)", lines[used]):
            options[option[1]] = " ".join(option[2].split())
        elif lines[used]:
            break
        used += 1
    return Scenario.parse(
        id,
        "\n".join(lines[used:]).rstrip(),
        options,
        path=path,
        line=block.line,
        source_line=block.line + 1 + used,
        last_line=block.last_line,
        plain=block.name == "pycon",
    )
