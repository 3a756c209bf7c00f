"""The actions: investigate, move and engage."""

from collections.abc import Callable

from ...messages import _
from ...steps import IllegalMove
from ..effects.engagement import enter
from ..effects.harm import check_in_play
from ..state.current_test import SkillTest
from ..state.enemies import Enemy
from ..state.game import Game
from ..state.investigators import Investigator
from .attacks import attacks_of_opportunity
from .testing import check_bag, run_test, run_waiting_tests


def investigate(game: Game, investigator: Investigator) -> None:
    """Spend an action to test intellect against the location's shroud, for a clue."""
    _check_action(game, investigator)
    check_bag(game)
    location = game.map[investigator.at]
    test = SkillTest(investigator, "intellect", lambda: location.shroud, location.name)
    _take_action(game, investigator, "investigate", lambda: run_test(game, test))


def move(game: Game, investigator: Investigator, to: str) -> None:
    """Spend an action to follow one connection."""
    _check_action(game, investigator)
    if not game.map.graph.has_edge(investigator.at, game.map.check(to)):
        raise IllegalMove(
            "move-action", _("No connection leads from {at} to {to}."), at=investigator.at, to=to
        )
    _take_action(game, investigator, "move", lambda: enter(game, investigator, to))


def engage(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    """Spend an action to take an enemy into the investigator's threat area."""
    _check_action(game, investigator)
    if enemy not in game.enemies_at(investigator.at):
        raise IllegalMove("engage-action", _("{enemy} is not at this location."), enemy=enemy)
    if investigator in game.engaged(enemy):
        raise IllegalMove("engage-action", _("{enemy} is already engaged with you."), enemy=enemy)
    if enemy.massive:
        raise IllegalMove("massive", _("A massive enemy never enters a threat area."))

    def take_it() -> None:
        enemy.engaged_with = investigator.name
        game.record(
            "engage-action",
            _("{investigator} engages {enemy}."),
            investigator=investigator,
            enemy=enemy,
        )

    _take_action(game, investigator, "engage", take_it)


def _check_action(game: Game, investigator: Investigator) -> None:
    check_in_play(game, investigator)
    if game.test:
        raise IllegalMove("tests-never-nest", _("No action can be taken during a skill test."))
    if not investigator.actions:
        raise IllegalMove(
            "actions", _("{investigator} has no action left."), investigator=investigator
        )


def _take_action(
    game: Game, investigator: Investigator, action: str, effect: Callable[[], None]
) -> None:
    """Pay, suffer attacks of opportunity, and only then resolve the effect."""
    investigator.actions -= 1
    game.record(
        "actions",
        _("{investigator} spends an action: {action}."),
        investigator=investigator,
        action=action,
    )
    game.action_in_progress = True
    attacks_of_opportunity(game, investigator)
    if not investigator.eliminated:
        effect()
    game.action_in_progress = False
    run_waiting_tests(game)
