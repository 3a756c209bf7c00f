import ast
import re
import subprocess
import sys
from importlib.util import resolve_name

import pytest

from arkham_rules_core import board_game, card_game
from support import DOCS, ROOT

PACKAGE = ROOT / "arkham_rules_core"
RANKS = {
    "board_game": 1,
    "card_game": 1,
    "diagrams": 2,
    "scenarios": 3,
    "live": 4,
    "cli": 5,
    "__main__": 6,
}
LAYERS = ["state", "effects", "procedures", "turn", "odds"]


def imports():
    """Each import within the package, as the parts of the two module names."""
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = resolve_name("." * node.level + (node.module or ""), ".".join(parts[:-1]))
                for alias in node.names:
                    yield parts[1:], (*base.split(".")[1:], alias.name)


def test_imports_run_one_way_and_the_games_never_meet():
    across = [(a, b) for a, b in imports() if a[0] != b[0] and b[0] in RANKS]
    assert across
    assert [(a, b) for a, b in across if RANKS.get(a[0], 0) <= RANKS[b[0]]] == []


def test_a_games_layers_import_only_downward():
    in_a_game = [(a, b) for a, b in imports() if a[0] == b[0] and a[0].endswith("_game")]
    layered = [(a, b) for a, b in in_a_game if a[1] in LAYERS]
    assert layered
    assert [(a, b) for a, b in layered if b[1] not in LAYERS[: LAYERS.index(a[1]) + 1]] == []


@pytest.mark.parametrize("game", [board_game, card_game])
def test_no_module_shares_its_name_with_an_exported_function(game):
    modules = {path.stem for path in (PACKAGE / game.__name__.split(".")[1]).rglob("*.py")}
    assert {name for name in game.__all__ if callable(getattr(game, name))} & modules == set()


def test_only_the_table_and_the_choice_of_a_drill_use_random():
    users = {
        p.relative_to(PACKAGE).as_posix()
        for p in PACKAGE.rglob("*.py")
        if re.search(r"(import|from) random", p.read_text("utf-8"))
    }
    assert users == {"table.py", "live/drills/posing.py", "live/drills/sitting.py"}


def test_what_a_browser_imports_needs_only_the_standard_library():
    code = "import arkham_rules_core.scenarios.as_html, arkham_rules_core.scenarios.as_text"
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
