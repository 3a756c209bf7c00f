import sys

import pytest

from arkham_rules_core.scenarios.checker import Checker, CheckerError
from arkham_rules_core.scenarios.pages import parse_page

GAME = ">>> from arkham_rules_core.board_game import *\n>>> game = Game(players=2)\n"
SOUND = f"{GAME}>>> game.monster_limit\n5"


@pytest.fixture(scope="module")
def checker():
    with Checker() as checker:
        yield checker


def problems(checker, body):
    [scenario] = parse_page(f"```pycon\n{body}\n```", "p.md").scenarios
    return [(each.line, each.message) for each in checker.check(scenario)]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("sys.exit(0)", "may not exit"),
        ("os._exit(0)", "may not exit"),
        ("input('How many? ')", "cannot ask for input"),
        ("raise KeyboardInterrupt", "KeyboardInterrupt"),
        ("while True: print('x')", "prints more than"),
        ("(f := lambda: f())()", "RecursionError"),
        pytest.param(
            "bytearray(3 * 1024**3)",
            "MemoryError",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="The limit is Linux's."),
        ),
    ],
)
def test_a_runaway_line_fails_alone(checker, line, cause):
    [(at, message)] = problems(checker, f">>> import os, sys\n>>> {line}\n>>> 1\n1")
    assert at == 3
    assert message.startswith(f">>> {line}\n")
    assert cause in message
    assert problems(checker, SOUND) == []


def test_an_endless_loop_is_stopped_at_its_line_even_outside_the_interpreter():
    with Checker(seconds=0.5) as checker:
        [(at, message)] = problems(checker, ">>> a = 1\n>>> sum(range(10**15))\n0")
    assert at == 3
    assert "time limit of 0.5 s" in message


def test_a_game_that_cannot_be_read_is_a_failure(checker):
    [(at, message)] = problems(checker, f"{GAME}>>> game.steps = None")
    assert at == 4
    assert "TypeError" in message


@pytest.mark.parametrize(
    ("change", "probe", "official"),
    [
        ("Game.monster_limit = 9", "game.monster_limit", "5"),
        ("del practice.SHEETS", "hasattr(practice, 'SHEETS')", "True"),
        ("Game.open_points.clear()", "bool(game.open_points)", "True"),
        ("import os; os.chdir('..')", "__import__('os').path.isdir('arkham_rules_core')", "True"),
    ],
)
def test_one_scenarios_changes_do_not_reach_the_next(checker, change, probe, official):
    assert problems(checker, f"{GAME}>>> {change}\n>>> {probe} == {official}\nFalse") == []
    assert problems(checker, f"{GAME}>>> {probe}\n{official}") == []


def test_ordinary_scenarios_share_one_process(checker):
    body = f"{GAME}>>> add_doom(game)\n>>> __import__('os').getpid()\n0"
    assert problems(checker, body) == problems(checker, body) != []


def test_a_python_that_will_not_start_is_named(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "no-such-encoding")
    with Checker() as checker, pytest.raises(CheckerError, match="Cannot start Python"):
        problems(checker, SOUND)
