"""Resources, clues and actions."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import ACTIONS_A_TURN, Investigator
from arkham_rules_core.card_game.state.values import additional_actions, modifiers_in_force
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import Plural, _

from .guards import is_out
from .permission import may
from .timing import happen


@checked
def gain_resources(game: Game, investigator: Investigator, count: int = 1) -> None:
    event = Event("resources-gained", investigator, amount=count)

    def gain() -> None:
        investigator.resources += event.amount
        game.record(
            "resource-action",
            Plural(
                "{investigator} gains {count} resource.", "{investigator} gains {count} resources."
            ),
            investigator=investigator,
            count=event.amount,
            quiet=not event.amount,
        )

    if not is_out(game, investigator) and may(game, investigator, "resource"):
        happen(game, event, gain)


@checked
def lose_resources(game: Game, investigator: Investigator, count: int) -> bool:
    """Lose as many as possible. Say if that was all of them."""
    investigator.resources -= (lost := min(count, investigator.resources))
    if not count:
        sentence = _("{investigator} loses no resources.")
    elif lost == count:
        sentence = _("{investigator} loses {counted}.")
    elif lost:
        sentence = _("{investigator} must lose {counted}, but has only {lost} to lose.")
    else:
        sentence = _("{investigator} must lose {counted}, but has none.")

    game.record(
        "whole-effects",
        sentence,
        investigator=investigator,
        count=count,
        lost=lost,
        counted=amounts.resources(count),
    )
    return lost == count


@checked
def discover_clues(game: Game, investigator: Investigator, at: str, count: int) -> None:
    location = game.map[at]
    if not location.clues:
        game.record("investigate-action", _("There is no clue to discover {at:at}."), at=at)
        return
    event = Event("clue-discovered", investigator, location, amount=min(count, location.clues))

    def discover() -> None:
        location.clues -= (found := min(event.amount, location.clues))
        investigator.clues += found
        game.record(
            "investigate-action",
            Plural(
                "{investigator} discovers {count} clue.", "{investigator} discovers {count} clues."
            ),
            investigator=investigator,
            count=found,
        )

    if not is_out(game, investigator) and may(game, investigator, "discover"):
        happen(game, event, discover)


def receive_actions(game: Game, investigator: Investigator) -> None:
    owed, investigator.actions_owed = investigator.actions_owed, 0
    investigator.actions = ACTIONS_A_TURN
    granted = additional_actions(game, investigator)
    investigator.granted = {**granted}
    investigator.additional_actions = [*granted.values()] + ["any"] * max(0, owed)
    _remove_actions(game, investigator, max(0, -owed))
    total = investigator.actions + len(investigator.additional_actions)
    game.record(
        "receiving-actions",
        _("{investigator} receives {counted}."),
        investigator=investigator,
        total=total,
        counted=amounts.actions(total),
    )


def update_additional_actions(game: Game) -> None:
    """An additional action comes and goes with its card, and is given only once a turn."""
    offered = any(each.value.startswith("additional-") for each in modifiers_in_force(game))
    for you in game.player_order:
        now = additional_actions(game, you) if offered else {}
        for key, kind in list(you.granted.items()):
            if key not in now and kind:
                del you.granted[key]
                if kind in you.additional_actions:
                    you.additional_actions.remove(kind)
        for key in [key for key in now if key not in you.granted and game.in_turn(you)]:
            you.granted[key] = now[key]
            you.additional_actions.append(now[key])


@checked
def gain_actions(game: Game, investigator: Investigator, count: int = 1) -> None:
    _change_actions(game, investigator, count, +1)


@checked
def lose_actions(game: Game, investigator: Investigator, count: int = 1) -> None:
    _change_actions(game, investigator, count, -1)


def _change_actions(game: Game, investigator: Investigator, count: int, sign: int) -> None:
    if is_out(game, investigator):
        return
    if game.rules.actions_come_with_the_turn and not game.in_turn(investigator):
        investigator.actions_owed += sign * count
        sentence = (
            _("{investigator} will have {counted} more next turn.")
            if sign > 0
            else _("{investigator} will have {counted} fewer next turn.")
        )
    else:
        if sign > 0:
            investigator.additional_actions += ["any"] * count
        else:
            _remove_actions(game, investigator, count)
        sentence = (
            _("{investigator} gains {counted}.")
            if sign > 0
            else _("{investigator} loses {counted}.")
        )
    game.record(
        "receiving-actions",
        sentence if count else _("{investigator} keeps the same number of actions."),
        investigator=investigator,
        by=sign * count,
        counted=amounts.actions(count),
        left=investigator.actions,
        more=len(investigator.additional_actions),
    )


def _remove_actions(game: Game, investigator: Investigator, count: int) -> None:
    """The standard ones go first."""
    investigator.actions -= (standard := min(count, investigator.actions))
    for _action in range(min(count - standard, len(investigator.additional_actions))):
        drop_additional_action(game, investigator, investigator.additional_actions)


def drop_additional_action(game: Game, investigator: Investigator, kinds: list[str]) -> str:
    prompt, options = _("Which additional action?"), list(dict.fromkeys(kinds))
    kind = game.choose(
        "additional", options, prompt, who=investigator.name, why_not="receiving-actions"
    )
    investigator.additional_actions.remove(kind)
    if key := next((key for key, each in investigator.granted.items() if each == kind), None):
        investigator.granted[key] = None
    return kind
