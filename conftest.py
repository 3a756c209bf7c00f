"""Sybil collects one test for each scenario of the site, and runs the Python of the manual."""

from pathlib import Path

from sybil import Region, Sybil
from sybil.parsers.myst import PythonCodeBlockParser

from arkham_rules_core.scenarios import Failure, check
from arkham_rules_core.scenarios.markdown.pages import parse_page


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="Test this build of the site, and build none.")


def evaluate(example):
    failures = [example.parsed] if isinstance(example.parsed, Failure) else check(example.parsed)
    return "\n".join(map(str, failures))


def scenarios(document):
    page = parse_page(document.text, document.path)
    lines = document.text.split("\n")
    for found in [*page.scenarios, *page.unreadable]:
        start = sum(len(line) + 1 for line in lines[: found.line - 1])
        yield Region(start, start + 1, found, evaluate)


pytest_collect_file = (
    Sybil([scenarios], path="docs", pattern="*.md")
    + Sybil(
        [PythonCodeBlockParser()],
        filenames=[
            "README.md",
            "board-game.md",
            "card-game.md",
            "odds.md",
            "api.md",
            "real-cards.md",
        ],
    )
).pytest()
