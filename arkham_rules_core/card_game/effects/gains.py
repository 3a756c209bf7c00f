"""Resources, clues and actions."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import ACTIONS_A_TURN, Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import Plural, _

from .guards import is_out
from .timing import happen


@checked
def gain_resources(game: Game, investigator: Investigator, count: int = 1) -> None:

    def gain() -> None:
        investigator.resources += count
        game.record(
            "resource-action",
            Plural(
                "{investigator} gains {count} resource.", "{investigator} gains {count} resources."
            ),
            investigator=investigator,
            count=count,
        )

    if not is_out(game, investigator):
        happen(game, Event("resources-gained", investigator), gain)


@checked
def lose_resources(game: Game, investigator: Investigator, count: int) -> bool:
    """Lose as many as possible. Say if that was all of them."""
    investigator.resources -= (lost := min(count, investigator.resources))
    if lost == count:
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

    def discover() -> None:
        location.clues -= (found := min(count, location.clues))
        investigator.clues += found
        game.record(
            "investigate-action",
            Plural(
                "{investigator} discovers {count} clue.", "{investigator} discovers {count} clues."
            ),
            investigator=investigator,
            count=found,
        )

    happen(game, Event("clue-discovered", investigator, location), discover)


def receive_actions(game: Game, investigator: Investigator) -> None:
    owed, investigator.actions_owed = investigator.actions_owed, 0
    investigator.actions = ACTIONS_A_TURN
    investigator.additional_actions = [
        card.additional_action for card in investigator.in_effect if card.additional_action
    ] + ["any"] * max(0, owed)
    _remove_actions(game, investigator, max(0, -owed))
    total = investigator.actions + len(investigator.additional_actions)
    game.record(
        "receiving-actions",
        _("{investigator} receives {counted}."),
        investigator=investigator,
        total=total,
        counted=amounts.actions(total),
    )


@checked
def gain_actions(game: Game, investigator: Investigator, count: int = 1) -> None:
    _change_actions(game, investigator, count, +1)


@checked
def lose_actions(game: Game, investigator: Investigator, count: int = 1) -> None:
    _change_actions(game, investigator, count, -1)


def _change_actions(game: Game, investigator: Investigator, count: int, sign: int) -> None:
    if is_out(game, investigator):
        return
    if game.ruleset == "2026" and game.phase and game.active is not investigator:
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
        sentence,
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
    return kind
