"""What `make mutants` counts, and how it judges. The whole run is not part of the tests."""

import ast
import json
import os
import shutil
import subprocess
import sys
from dataclasses import astuple

import pytest

from arkham_rules_core.scenarios import Scenario
from arkham_rules_core.scenarios.markdown.pages import read_page
from arkham_rules_core.site.sphinx.listings.mutation_run import fingerprint
from mutants.confirming import passes_the_real_check
from mutants.mutant import Mutant, function_around, lines_around
from mutants.scope import PACKAGE, annotations, rule_modules, wording
from mutants.scoring import count, meets_target
from support import DOCS, ROOT

PAGE = DOCS / "board-game/monster-limit.md"
TRIALS = """
import json, pathlib, sys
from arkham_rules_core.scenarios.markdown.pages import read_page
from mutants.mutant import Mutant
from mutants.trials import Trials

trials = Trials(read_page(pathlib.Path(sys.argv[1])).scenarios)
print(json.dumps([trials.catcher(Mutant(*each)) for each in json.loads(sys.argv[2])]))
"""
RULE = """\
def pay(game: Game | None, cost=1):
    if cost > 2 and (
        game.rich
    ):
        game.record("rule", _("{n} left."), n=cost - 1, path=way[1:])
    raise IllegalMove(rules[0], one if cost else many, total=cost + 1)
game.choose("key", range(cost + 2), prompt, who=team[0], left=cost * 2)
"""


def found(finder):
    return {ast.unparse(each) for each in finder(ast.parse(RULE))}


def test_only_sentences_and_their_values_are_wording():
    sentences = {"_('{n} left.')", "'{n} left.'", "one if cost else many", "prompt"}
    assert found(wording) == sentences | {"cost - 1", "cost + 1", "cost * 2"}
    assert found(annotations) == {"Game | None"}


def test_a_mutant_is_reached_through_its_own_statement():
    tree = ast.parse(RULE)
    assert function_around(tree, (1, 32)) is None  # A default is set at import.
    assert function_around(tree, (7, 26)) is None
    function = function_around(tree, (2, 12))
    assert list(lines_around(function, (2, 12))) == [2, 3, 4]
    assert list(lines_around(function, (5, 50))) == [5]


def test_no_module_of_a_game_is_left_out_unawares():
    left_out = {
        path.relative_to(game).parts[0] if path.parent.name != "state" else path.name
        for game in PACKAGE.glob("*_game")
        for path in set(game.rglob("*.py")) - set(rule_modules())
        if path.parent != game
    }
    assert left_out == {"arkhamdb", "odds", "practice", "summary.py", "card_faces.py"}


def with_monster_limit(limit):
    path = "arkham_rules_core/board_game/state/game.py"
    row = (ROOT / path).read_text("utf-8").split("\n").index("        return self.players + 3")
    return Mutant(path, row + 1, 15, "", row, row + 1, f"        return {limit}")


@pytest.mark.parametrize(("limit", "passes"), [("3 + self.players", True), ("self.players", False)])
def test_the_real_check_runs_on_the_mutant(limit, passes):
    assert passes_the_real_check(with_monster_limit(limit), PAGE) is passes


def test_a_trial_catches_each_wrong_rule_and_lets_a_right_one_survive():
    limits = ["self.players + 2", "self.players + 4", "self.players * 3", "3 + self.players"]
    mutants = json.dumps([astuple(with_monster_limit(each)) for each in limits])
    done = subprocess.run(  # Trials import the games again, so they need a process of their own.
        [sys.executable, "-c", TRIALS, PAGE, mutants],
        env={**os.environ, "PYTHONPATH": str(ROOT / "tests")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    *wrong, right = json.loads(done.stdout)
    assert set(wrong) <= {each.id for each in read_page(PAGE).scenarios}
    assert right is None


def test_the_fingerprint_follows_the_games_and_what_the_scenarios_run(tmp_path):
    def one(source=">>> game.doom\n1\n", line=1, **options):
        return [Scenario.parse("an-id", source, options, line=line, source_line=line)]

    shutil.copytree(PACKAGE / "board_game", tmp_path / "board_game")
    first = fingerprint(one(), tmp_path)
    assert fingerprint(one(line=40, shows="Other words."), tmp_path) == first
    seen = {first, fingerprint(one(">>> game.doom\n2\n"), tmp_path), fingerprint([], tmp_path)}
    for name in ("effects/doom.py", "state/monsters.csv"):
        (tmp_path / "board_game" / name).write_text("")
        seen.add(fingerprint(one(), tmp_path))
    assert len(seen) == 5


@pytest.mark.parametrize(
    ("caught", "survivors", "passes"), [(17, 3, True), (16, 3, False), (0, 0, False)]
)
def test_a_run_passes_at_the_target_and_not_below_it(caught, survivors, passes):
    ids = ["a-scenario"] * caught + [None] * survivors
    catchers = {Mutant("a.py", line, 0, "", 0, 0, ""): id for line, id in enumerate(ids)}
    catchers[Mutant("b.py", 1, 0, "", 0, 0, "", wording=True)] = None
    assert count(catchers) == {"mutants": len(ids), "caught": caught, "wording": 1}
    assert meets_target(count(catchers)) is passes
