"""What several test modules share."""

import os
from pathlib import Path

import pytest

from arkham_rules_core.language import languages
from arkham_rules_core.scenarios.markdown.pages import read_page

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
LANGUAGES = tuple(languages.LANGUAGES)
SCENARIOS = [each for path in sorted(DOCS.rglob("*.md")) for each in read_page(path).scenarios]


def unavailable(reason):
    """Skip a test whose tool is missing. In CI, fail it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def rules(game):
    return [step.rule for step in game.steps]


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
