"""Closing and sealing gates."""

from arkham_rules_core.board_game.effects.checks import skill_check
from arkham_rules_core.board_game.effects.collapse import collapse_at_zero
from arkham_rules_core.board_game.effects.endings import check_last_gate, check_seals
from arkham_rules_core.board_game.effects.guards import check_asleep, check_phase
from arkham_rules_core.board_game.effects.harm import TRAITS, take_points
from arkham_rules_core.board_game.effects.possessions import return_to_box
from arkham_rules_core.board_game.effects.travel import empty_closed_locations, return_to_cup
from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.board import OTHER_WORLDS, check_location
from arkham_rules_core.board_game.state.cards import ELDER_SIGN
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.readings import (
    ELDER_SIGN_AT_ONE_AND_ONE,
    ELDER_SIGN_WITHOUT_DOOM,
)
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

WAYS = ("lore", "fight", ELDER_SIGN.name)


@checked
def close_gate(game: Game, investigator: Investigator, way: str) -> None:
    """This turn's one attempt. `way` is "lore", "fight" or "elder-sign-item"."""
    check_phase(game, investigator, "arkham-encounters")
    check_way(game, investigator, known("way to close a gate", way, WAYS))
    if not investigator.explored:
        raise IllegalMove("closing-a-gate", _("Closing a gate takes an explored marker."))
    if investigator.turn.lost:
        raise IllegalMove("losing-a-turn", _("No gate is closed on a lost turn."))
    if investigator.turn.visited:
        raise IllegalMove("closing-a-gate", _("Only one attempt may be made each turn."))
    investigator.turn.visited = True
    attempt_closing(game, investigator, way)


def check_way(game: Game, investigator: Investigator, way: str) -> None:
    if way != ELDER_SIGN.name:
        return
    if not investigator.holds(way):
        raise IllegalMove(
            "elder-sign", _("{investigator:the} has no Elder Sign."), investigator=investigator
        )
    if not game.doom and game.table.reading(ELDER_SIGN_WITHOUT_DOOM) == "unusable":
        raise IllegalMove("elder-sign", _("On this reading, it needs a token on the doom track."))


def attempt_closing(game: Game, investigator: Investigator, way: str) -> None:
    at = investigator.at
    if way == ELDER_SIGN.name:
        _use_elder_sign(game, investigator)
    elif _passes(game, investigator, way):
        _take_gate(game, investigator)
        check_last_gate(game)
        if not game.halted:
            _offer_seal(game, investigator)
    else:
        game.record(
            "closing-a-gate",
            _("The gate stays open, but there is no penalty for failing."),
            joins=True,
        )
        return
    _enforce_closure(game, at)


def _passes(game: Game, investigator: Investigator, skill: str) -> bool:
    modifier = OTHER_WORLDS[game.gates[investigator.at]].modifier
    if modifier:
        sentence = _(
            "{investigator:the} tries to close the gate {at:at}, whose modifier is {modifier:+}."
        )
    else:
        sentence = _("{investigator:the} tries to close the gate {at:at}.")
    game.record(
        "closing-a-gate",
        sentence,
        investigator=investigator,
        at=investigator.at,
        modifier=modifier,
    )
    if (difficulty := game.ancient_sheet.closing_difficulty) > 1:
        game.record("yog-sothoth", _("With Yog-Sothoth, closing takes 2 successes."), joins=True)
    return skill_check(game, investigator, skill, modifier, difficulty)


def _take_gate(game: Game, investigator: Investigator) -> None:
    investigator.gate_trophies.append(world := _remove_gate(game, investigator.at))
    game.record(
        "gate-trophy",
        _("The gate closes, and {investigator:the} takes it as a trophy."),
        investigator=investigator,
    )
    _banish(game, world)


def _offer_seal(game: Game, investigator: Investigator) -> None:
    cost = game.ancient_sheet.sealing_cost
    if game.ancient_one == "hastur":
        game.record("hastur", _("With Hastur, sealing costs 8 Clues."))
    choice = game.choose(
        "seal",
        ["go-on", "seal"] if investigator.clues >= cost else ["go-on"],
        _("Do you spend {cost} Clues to seal the gate?"),
        who=investigator.name,
        why_not=lambda _answer: IllegalMove(
            "sealing",
            _("{investigator:the} is {missing} short of the {cost} needed to seal the gate."),
            stands_alone=True,
            cost=cost,
            clues=investigator.clues,
            investigator=investigator,
            missing=counted.clues(cost - investigator.clues),
        ),
        cost=cost,
    )
    if choice == "seal":
        investigator.clues -= cost
        game.record(
            "sealing",
            _("{investigator:the} spends {cost} Clues to seal the gate."),
            cost=cost,
            investigator=investigator,
        )
        _seal(game, investigator.at, from_track=False)
        check_seals(game)


def _seal(game: Game, at: str, *, from_track: bool) -> None:
    game.seals.append(at)
    if from_track:
        game.doom -= 1
        rule, sentence = (
            "elder-sign",
            _("A token from the doom track seals {at:the}, so doom falls to {doom}."),
        )
    else:
        rule, sentence = "the-seal", _("A spare token seals {at:the}, and doom does not change.")
    game.record(rule, sentence, at=at, doom=game.doom, joins=True)


def _use_elder_sign(game: Game, investigator: Investigator) -> None:
    game.elder_signs_used += 1
    game.record(
        "elder-sign",
        _("{investigator:the} uses the Elder Sign, which needs no check and no Clues."),
        investigator=investigator,
    )
    return_to_box(game, investigator, investigator.card(ELDER_SIGN.name))
    _take_gate(game, investigator)
    _seal(game, investigator.at, from_track=game.doom > 0)
    frail = investigator.sanity == investigator.stamina == 1
    if frail and game.table.reading(ELDER_SIGN_AT_ONE_AND_ONE) == "survives":
        prompt = _("Which loss comes first?")
        for trait in game.in_chosen_order(
            "loss", TRAITS, prompt, who="players", why_not="simultaneous-effects"
        ):
            take_points(game, investigator, trait, 1)
            collapse_at_zero(game, investigator)
    else:
        for trait in TRAITS:
            take_points(game, investigator, trait, 1)
        collapse_at_zero(game, investigator)
    check_last_gate(game)
    check_seals(game)


@checked
def discard_gate(game: Game, at: str) -> None:
    """Close a gate by a card's text: no trophy, and no seal."""
    check_asleep(game)
    if check_location(at) not in game.gates:
        raise IllegalMove("card-closes-a-gate", _("There is no open gate {at:at}."), at=at)
    game.under_gate_pile.append(world := _remove_gate(game, at))
    game.record(
        "card-closes-a-gate",
        _("The gate {at:at} closes, and its marker goes under the pile."),
        at=at,
    )
    _banish(game, world)
    _enforce_closure(game, at)
    if any(each.gate_trophies for each in game.investigators):
        check_last_gate(game)


def _remove_gate(game: Game, at: str) -> str:
    for investigator in game.investigators_at(at):
        investigator.explored = False
    return game.gates.pop(at)


def _banish(game: Game, world: str) -> None:
    symbol = OTHER_WORLDS[world].symbol
    if banished := [each for each in game.monsters + game.outskirts if each.symbol == symbol]:
        return_to_cup(game, banished)
        game.record(
            "monsters-leave-with-the-gate",
            _(
                "{monsters:the} {monsters:shares|p=share} the gate's {symbol} symbol, and "
                "{monsters:goes|p=go} back to the cup."
            ),
            symbol=symbol,
            monsters=banished,
        )


def _enforce_closure(game: Game, at: str) -> None:
    if at in game.closed and not game.outcome:
        game.record(
            "gate-overrides-closure", _("With the gate gone, {at:the} {at:closes|p=close}."), at=at
        )
        empty_closed_locations(game)
