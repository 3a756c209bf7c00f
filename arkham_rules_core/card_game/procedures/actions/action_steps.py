"""What every action goes through: checks, costs, attacks of opportunity, and the effect."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arkham_rules_core.card_game.effects.additional_costs import (
    check_additional_cost,
    pay_additional_cost,
)
from arkham_rules_core.card_game.effects.gains import drop_additional_action
from arkham_rules_core.card_game.effects.guards import check_in_play
from arkham_rules_core.card_game.effects.permission import check_may
from arkham_rules_core.card_game.effects.timing import settle
from arkham_rules_core.card_game.procedures.enemies.single_attack import attacks_of_opportunity
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import run_waiting_tests
from arkham_rules_core.card_game.state.frames import Frame
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

SAFE = ("fight", "evade", "parley", "resign")


@dataclass(frozen=True)
class Action:
    """An action that is legal but for the investigator's turn and actions."""

    types: Sequence[str]
    effect: Callable[[], object]
    pay: Callable[[], Frame | None] = lambda: None
    """It may return the frame in which the action goes on."""
    cost: int = 1


def check_can_act(game: Game, investigator: Investigator, action: Action) -> None:
    check_in_play(game, investigator)
    check_not_forbidden(game, investigator, action)
    if game.test:
        raise IllegalMove("tests-never-nest", _("No action can be taken during a skill test."))
    if not game.in_turn(investigator):
        raise IllegalMove(
            "taking-turns", _("It is not {investigator:of} turn."), investigator=investigator
        )
    if actions_for(game, investigator, action) < action.cost:
        if investigator.actions:
            reason = _("{investigator} has too few actions left.")
        else:
            reason = _("{investigator} has no action left.")
        raise IllegalMove("actions", reason, investigator=investigator)


def check_not_forbidden(game: Game, investigator: Investigator, action: Action) -> None:
    check_may(game, investigator, *action.types, *(f"take-{kind}" for kind in action.types))
    check_additional_cost(game, investigator, action.types)


def _fitting(investigator: Investigator, action: Action) -> list[str]:
    return [kind for kind in investigator.additional_actions if kind in (*action.types, "any")]


def take(game: Game, investigator: Investigator, action: Action) -> None:
    check_can_act(game, investigator, action)
    spend_actions(game, investigator, action, action.cost)
    carry_out(game, investigator, action)


def actions_for(game: Game, investigator: Investigator, action: Action) -> int:
    if game.rules.actions_come_with_the_turn and not game.in_turn(investigator):
        return 0
    return investigator.actions + len(_fitting(investigator, action))


def spend_actions(game: Game, investigator: Investigator, action: Action, count: int) -> None:
    """An additional action that fits goes before a standard one."""
    for _action in range(count):
        if not (fitting := _fitting(investigator, action)):
            investigator.actions -= 1
            continue
        kind = drop_additional_action(game, investigator, fitting)
        game.record(
            "receiving-actions",
            _("An additional action is spent before the standard ones.")
            if kind == "any"
            else _("An additional action to {kind:do} is spent before the standard ones."),
            kind=kind,
        )


def carry_out(game: Game, investigator: Investigator, action: Action) -> None:
    """The actions are spent. Pay the rest, suffer attacks of opportunity, and only then resolve."""
    rule, sentence = "actions", _("{investigator} spends an action to {action:do}.")
    if action.cost > 1:
        sentence = _("{investigator} spends {total} actions at once to {action:do}.")
    elif not action.cost:
        rule = "no-action-no-attack"
        sentence = _("{investigator} spends no action to {action:do}, and so provokes no attack.")
    game.record(
        rule,
        sentence,
        investigator=investigator,
        action=action.types,
        total=action.cost,
        is_a="one-action" if action.cost == 1 else "",
    )
    if action.types[1:]:
        game.record(
            "action-designators",
            _("It is a single action, but it counts as each type."),
            joins=True,
        )
    with game.within(in_action=True), game.within(action.pay()):
        pay_additional_cost(game, investigator, action.types[0])
        if action.cost:
            investigator.actions_taken += 1
            _provoke(game, investigator, action)
        if not (investigator.eliminated or game.over):
            action.effect()
    run_waiting_tests(game)
    settle(game)


def _provoke(game: Game, investigator: Investigator, action: Action) -> None:
    if not (safe := [kind for kind in action.types if kind in SAFE]):
        attacks_of_opportunity(game, investigator)
    elif any(not enemy.exhausted for enemy in game.enemies_engaged_with(investigator)):
        sentence = _("Taking an action to {kind:do} provokes no attack of opportunity.")
        game.record("safe-actions", sentence, kind=safe, joins=True, is_a="safe-action")
