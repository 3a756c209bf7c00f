"""What import-linter cannot see. Its contracts are in pyproject.toml."""

import re
import subprocess
import sys

import pytest

from arkham_rules_core import board_game, card_game
from support import DOCS, ROOT

PACKAGE = ROOT / "arkham_rules_core"
MAP = (DOCS / "contributing/architecture.md").read_text("utf-8")


@pytest.mark.parametrize("game", [board_game, card_game])
def test_no_module_shares_its_name_with_an_exported_function(game):
    modules = {path.stem for path in (PACKAGE / game.__name__.split(".")[1]).iterdir()}
    assert {name for name in game.__all__ if callable(getattr(game, name))} & modules == set()


def test_what_a_browser_imports_needs_only_the_standard_library():
    code = "import arkham_rules_core.narration.as_html, arkham_rules_core.narration.as_text"
    code += ", arkham_rules_core.board_game.odds, arkham_rules_core.card_game.odds"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, check=True)


@pytest.mark.parametrize("game", ["board_game", "card_game"])
def test_every_rule_that_the_core_names_is_on_a_page(game):
    """The build sees only the steps that scenarios reach. This covers rare refusals too."""
    code = "".join(path.read_text("utf-8") for path in (PACKAGE / game).rglob("*.py"))
    named = set(re.findall(r'(?:record\(|IllegalMove\(|why_not=|rule = )\s*"([\w-]+)"', code))
    pages = "".join(p.read_text("utf-8") for p in (DOCS / game.replace("_", "-")).rglob("*.md"))
    assert len(named) > 40
    assert named - set(re.findall(r":::\{rule\} (\S+)", pages)) == set()


def test_the_manuals_map_names_every_folder_of_the_package():
    folders = {path.parent.name for path in PACKAGE.rglob("__init__.py")}
    assert folders - set(re.findall(r"(\w+)/", MAP)) == set()


def test_every_path_on_the_manuals_map_exists():
    """A path may start in a game's folder. A bare name is one beside the path before it."""
    homes = [ROOT, PACKAGE, PACKAGE / "board_game", PACKAGE / "card_game"]
    paths = re.findall(r"`([\w-]+/[\w./-]+)`", MAP)
    assert len(paths) > 50
    assert [path for path in paths if not any((home / path).exists() for home in homes)] == []
