"""Monsters and gates that an encounter makes appear."""

from collections.abc import Collection

from arkham_rules_core.board_game.effects.arrivals import draw_monster
from arkham_rules_core.board_game.effects.guards import check_asleep, check_in_play
from arkham_rules_core.board_game.effects.travel import return_to_cup
from arkham_rules_core.board_game.procedures.combat.evade_or_fight import face_all
from arkham_rules_core.board_game.procedures.mythos.gate_opening import new_gate
from arkham_rules_core.board_game.state.board import AREAS, OTHER_WORLDS, check_unstable
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.readings import (
    CLUES_AT_AN_ENCOUNTER_GATE,
    LONE_ENCOUNTER_GATE,
    MONSTERS_AT_AN_ENCOUNTER_GATE,
)
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


@checked
def monster_appears(game: Game, investigator: Investigator, count: int = 1) -> None:
    """They are faced at once, and none stays."""
    if _sealed(game, investigator, (*AREAS, *OTHER_WORLDS)):
        return
    rule = "monsters-in-other-worlds" if investigator.in_other_world else "a-monster-appears"
    while len(game.visitors) < count and (monster := draw_monster(game)):
        game.visitors.append(monster)
        game.record(
            rule,
            _("{monster:the} is drawn from the cup, and must be faced at once."),
            monster=monster,
        )
    if not game.halted:
        face_all(game, investigator, list(game.visitors))
    for monster in list(game.visitors):
        return_to_cup(game, [monster])
        game.record(rule, _("{monster:the} goes back to the cup."), monster=monster)


@checked
def gate_appears(game: Game, investigator: Investigator, *, with_monster: bool = True) -> None:
    """A card says "a gate and a monster appear", or names only a gate."""
    if _sealed(game, investigator, AREAS):
        return
    if (at := check_unstable(investigator.at)) in game.gates:
        raise IllegalMove("monster-surge", _("There cannot be two gates {at:at}."), at=at)
    reading = game.table.reading
    monsters = game.monsters_per_gate
    if reading(MONSTERS_AT_AN_ENCOUNTER_GATE) == "as-written":
        monsters = 1
    if not with_monster and reading(LONE_ENCOUNTER_GATE) == "alone":
        monsters = 0
    game.record("a-gate-appears", _("The gate appears before any monster does."))
    clears_clues = reading(CLUES_AT_AN_ENCOUNTER_GATE) == "discarded"
    new_gate(game, at, monsters=monsters, clears_clues=clears_clues)


def _sealed(game: Game, investigator: Investigator, places: Collection[str]) -> bool:
    check_in_play(game, investigator)
    check_asleep(game)
    if investigator.at not in places:
        raise IllegalMove("a-monster-appears", _("Nothing can appear {at:at}."), at=investigator.at)
    if sealed := investigator.at in game.seals:
        game.record(
            "nothing-appears-at-a-seal",
            _("{at:the} {at:is|p=are} sealed, so no gate or monster appears."),
            at=investigator.at,
        )
    return sealed
