"""What `make mutants` counts. The run itself is not part of the tests."""

import ast
import json

from mutants.mutant import function_around, lines_around
from mutants.scope import PACKAGE, annotations, rule_modules, wording
from support import ROOT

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
    assert left_out == {"odds", "practice", "summary.py", "card_faces.py"}


def test_the_published_result_meets_the_target():
    games = json.loads((ROOT / "conf/mutants.json").read_text("utf-8"))["games"].values()
    assert sum(game["caught"] for game in games) >= 0.85 * sum(game["mutants"] for game in games)
