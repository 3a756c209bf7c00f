"""What every action goes through: checks, costs, attacks of opportunity, and the effect."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arkham_rules_core.card_game.effects.gains import drop_additional_action
from arkham_rules_core.card_game.effects.guards import check_in_play, check_not_forbidden
from arkham_rules_core.card_game.effects.progress import enforce_objective
from arkham_rules_core.card_game.effects.zones import put_away
from arkham_rules_core.card_game.procedures.enemies.single_attack import attacks_of_opportunity
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import run_waiting_tests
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
    pay: Callable[[], object] = lambda: None
    cost: int = 1


def check_can_act(game: Game, investigator: Investigator, action: Action) -> None:
    check_in_play(game, investigator)
    check_not_forbidden(investigator, *action.types)
    if game.test:
        raise IllegalMove("tests-never-nest", _("No action can be taken during a skill test."))
    if game.phase and game.active is not investigator:
        raise IllegalMove(
            "taking-turns", _("It is not {investigator:of} turn."), investigator=investigator
        )
    if actions_for(investigator, action) < action.cost:
        if investigator.actions:
            reason = _("{investigator} has too few actions left.")
        else:
            reason = _("{investigator} has no action left.")
        raise IllegalMove("actions", reason, investigator=investigator)


def _fitting(investigator: Investigator, action: Action) -> list[str]:
    return [kind for kind in investigator.additional_actions if kind in (*action.types, "any")]


def take(game: Game, investigator: Investigator, action: Action) -> None:
    check_can_act(game, investigator, action)
    spend_actions(game, investigator, action, action.cost)
    carry_out(game, investigator, action)


def actions_for(investigator: Investigator, action: Action) -> int:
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
            _("An additional action that allows them to {kind:do} is used first."),
            kind=kind,
        )


def carry_out(game: Game, investigator: Investigator, action: Action) -> None:
    """The actions are spent. Pay the rest, suffer attacks of opportunity, and only then resolve."""
    if action.cost == 1:
        sentence = _("{investigator} spends an action to {action:do}.")
    else:
        sentence = _("{investigator} spends {total} actions at once to {action:do}.")
    game.record(
        "actions", sentence, investigator=investigator, action=action.types, total=action.cost
    )
    if action.types[1:]:
        game.record(
            "action-designators", _("The action counts as each of those types."), joins=True
        )
    outer, game.action_in_progress = game.action_in_progress, True
    in_limbo = list(game.limbo)
    action.pay()
    if not (safe := [kind for kind in action.types if kind in SAFE]):
        attacks_of_opportunity(game, investigator)
    elif any(not enemy.exhausted for enemy in game.enemies_engaged_with(investigator)):
        game.record(
            "safe-actions",
            _("An action to {kind:do} provokes no attack of opportunity."),
            kind=safe,
            joins=True,
        )
    if not (investigator.eliminated or game.over):
        action.effect()
    for card in [card for card in game.limbo if card not in in_limbo]:
        put_away(game, card)
    game.action_in_progress, game.as_if_at = outer, None
    run_waiting_tests(game)
    enforce_objective(game)
