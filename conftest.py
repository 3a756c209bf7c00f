"""Sybil collects one test for each scenario of the site, and runs the Python of the manual."""

from pathlib import Path

from sybil import Sybil
from sybil.parsers.myst import PythonCodeBlockParser

from arkham_rules_core.scenarios.sybil import ScenarioParser


def pytest_addoption(parser):
    parser.addoption("--site", type=Path, help="Test this build of the site, and build none.")


pytest_collect_file = (
    Sybil([ScenarioParser()], path="docs", pattern="*.md")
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
