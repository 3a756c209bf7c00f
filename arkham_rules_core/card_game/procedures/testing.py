"""A skill test, from ST.1 to ST.8."""

from __future__ import annotations

from collections.abc import Callable

from ...messages import _
from ...names import check_counts, known
from ...steps import IllegalMove
from ..effects.harm import check_in_play
from ..effects.timing import discard, player_window, trigger
from ..state.cards import SKILLS, Effect
from ..state.current_test import SkillTest
from ..state.game import Game
from ..state.investigators import Investigator
from .chaos import resolve_tokens, return_tokens
from .committing import commit_cards
from .results import apply_results, settle


def skill_test(
    game: Game,
    investigator: Investigator,
    skill: str,
    difficulty: int | Callable[[], int],
    *,
    on_success: Effect | None = None,
    on_failure: Effect | None = None,
) -> None:
    """Make a test that a card calls for. The outcome is then in `game.last_test`.

    A `difficulty` that depends on the game is a function.
    """
    check_in_play(game, investigator)
    known("skill", skill, SKILLS)
    if not callable(difficulty):
        check_counts(difficulty=difficulty)
    base = difficulty if callable(difficulty) else lambda: difficulty
    test = SkillTest(investigator, skill, base, on_success=on_success, on_failure=on_failure)
    if game.test:
        game.waiting_tests.append(test)
        game.record("tests-never-nest", _("The new test waits until this one is over."))
    else:
        check_bag(game)
        run_test(game, test)
        run_waiting_tests(game)


def check_bag(game: Game) -> None:
    if not game.bag:
        raise IllegalMove("reveal-a-token", _("The chaos bag is empty."))


def run_waiting_tests(game: Game) -> None:
    while game.waiting_tests and not game.action_in_progress:
        if not (test := game.waiting_tests.pop(0)).investigator.eliminated:
            run_test(game, test)


def run_test(game: Game, test: SkillTest) -> None:
    game.test = test
    difficulty = test.base_difficulty()
    game.record(
        "skill-tests",
        _("ST.1: {investigator} tests {skill} against difficulty {difficulty}."),
        investigator=test.investigator,
        skill=test.skill,
        difficulty=difficulty,
    )
    steps: tuple[Callable[[], None], ...] = (
        lambda: trigger(game, "test-begins"),
        lambda: player_window(game),
        lambda: commit_cards(game, test),
        lambda: player_window(game),
        lambda: _draw_unless_settled(game, test),
        lambda: settle(game, test, difficulty),
        lambda: apply_results(game, test),
    )
    for step in steps:
        if not test.investigator.eliminated:
            step()
    _end(game, test)


def _draw_unless_settled(game: Game, test: SkillTest) -> None:
    if test.automatic_success or test.automatic_failure:
        game.record("no-token-needed", _("The outcome is already known: no token is drawn."))
    else:
        resolve_tokens(game, test)


def _end(game: Game, test: SkillTest) -> None:
    if test.investigator.eliminated:
        game.record("elimination", _("With the tester out, the rest of the test is dropped."))
    game.record("end-of-a-test", _("ST.8: the test ends."))
    for owner, card in test.committed:
        discard(game, owner, card)
        if not owner.eliminated:
            game.record(
                "cards-in-limbo", _("Only now does {owner} discard {card}."), owner=owner, card=card
            )
    return_tokens(game, test)
    game.test, game.last_test = None, test
