"""What a `pycon` block may do, and what a failure tells its author."""

import pytest

from arkham_rules_core.scenarios import check
from arkham_rules_core.scenarios.markdown.pages import parse_page

SETUP = ">>> from arkham_rules_core.board_game import *\n>>> game = Game(players=2)\n"
RAISES = "Traceback (most recent call last):\n"


def messages(body):
    [scenario] = parse_page(f"```pycon\n{body}\n```", "p.md").scenarios
    return [each.message for each in check(scenario, explain=True)]


@pytest.mark.parametrize(
    "body",
    [
        ">>> 1 + 1\n2",
        ">>> a = 1; a + 1\n2",
        ">>> # A comment.\n>>> for a in 1, 2:\n...     a\n...\n1\n2",
        ">>>\tif 0:\n...\t\tprint(1)\n...\telse:\n...\t\tprint(2)\n2",
        ">>> print('a\\n\\nb')\na\n<BLANKLINE>\nb",
        ">>> \"l’épée\"\n'l’épée'",
        f"{SETUP}>>> add_doom(game) or game.doom\n1",
        f"{SETUP}>>> add_doom(game)\n>>> game = Game(players=3)\n>>> game.doom\n0",
        f"{SETUP}>>> raise_terror(game, by=-1)\n{RAISES}  ...\n"
        "arkham_rules_core.engine.steps.IllegalMove: terror-track",
    ],
)
def test_a_pycon_block_is_an_ordinary_doctest(body):
    assert messages(body) == []


@pytest.mark.parametrize(
    ("body", "part"),
    [
        ("", "asserts nothing"),
        (">>> a = 1", "asserts nothing"),
        (">>> game.doom\n0", "Each block starts afresh"),
        (">>> 'woods'\n\u2018woods’", "curly quote"),
        (">>> 1 - 2\n−1", "Type - instead"),
        (">>> while True: print('x')", "prints more than 10000 characters"),
        (f"{SETUP}>>> game.doom\n1", "No rule had applied yet."),
        (SETUP.replace("game =", "g =") + ">>> g.doom\n1", 'name the game "game"'),
        (f"{SETUP}>>> game.record('ours', '{{a}} {{b}}', a=1)\n>>> 1\n2", "1. {a} {b} [ours]"),
    ],
)
def test_a_failure_names_its_likely_cause(body, part):
    [message] = messages(body)
    assert part in message


def test_a_failure_lists_the_steps_before_it_and_none_after():
    [message] = messages(f"{SETUP}>>> add_doom(game)\n>>> game.doom\n2\n>>> raise_terror(game)")
    *head, step = message.split("\n")
    assert head == [">>> game.doom", "Expected: 2", "Got: 1", "Steps that led here:"]
    assert step.startswith("  1. ")
    assert step.endswith("[doom-track]")


def test_a_long_run_shows_its_last_steps_under_their_own_numbers():
    steps = ">>> for n in range(1, 26): game.record('ours', 'Number {n}.', n=n)"
    [message] = messages(f"{SETUP}{steps}\n>>> game.doom\n1")
    lines = message.split("\n")[3:]
    assert lines[:2] == ["The last 20 steps that led here:", "  6. Number 6. [ours]"]
    assert lines[-1] == " 25. Number 25. [ours]"


def test_an_unused_answer_comes_with_the_steps():
    setup = SETUP.replace("players=2", "players=2, table=Table(cup=['gug'])")
    [message] = messages(f"{setup}>>> add_doom(game)\n>>> game.doom\n1")
    assert "never used" in message
    assert "[doom-track]" in message
