"""A turn of five phases, and a whole game."""

from arkham_rules_core.board_game.effects.guards import check_asleep
from arkham_rules_core.board_game.procedures.encounters.phases import (
    arkham_encounter,
    other_world_encounter,
)
from arkham_rules_core.board_game.procedures.movement.phase import move
from arkham_rules_core.board_game.procedures.mythos.phase import check_rumor, mythos_phase
from arkham_rules_core.board_game.procedures.new_investigators import replace_devoured
from arkham_rules_core.board_game.procedures.upkeep_steps import upkeep
from arkham_rules_core.board_game.state.board import AREAS
from arkham_rules_core.board_game.state.decks import check_stocked
from arkham_rules_core.board_game.state.game import PHASES, Game
from arkham_rules_core.board_game.state.investigators import Investigator, ThisTurn
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .battle import final_battle
from .seating import pass_first_player
from .starting import set_up

_ACTIONS = dict(zip(PHASES, (upkeep, move, arkham_encounter, other_world_encounter), strict=False))


@checked
def play_game(game: Game) -> None:
    """Set up, unless the game has its investigators, and play until it is won or lost."""
    if not game.investigators:
        set_up(game)
    while not game.outcome:
        if game.awake:
            final_battle(game)
        else:
            play_turn(game)


@checked
def play_turn(game: Game) -> None:
    """The five phases. An awakening ends the turn, and the final battle follows."""
    check_asleep(game)
    check_stocked(game.decks.mythos, "Mythos cards")
    next_turn(game)
    for number, phase in enumerate(PHASES, start=1):
        if game.halted:
            break
        game.phase = phase
        idle = phase in _ACTIONS and not any(_takes_part(each, phase) for each in game.turn_order)
        game.record(
            "five-phases",
            _("{phase:the} begins."),
            number=number,
            phase=phase,
            is_a=phase,
            quiet=idle,
        )
        if phase in _ACTIONS:
            _each_in_turn(game, phase)
        else:
            mythos_phase(game)
    if not game.halted:
        pass_first_player(game)
    elif game.ancient_one and not game.outcome:
        final_battle(game)


@checked
def next_turn(game: Game) -> None:
    """Begin the next turn. What was played on a bare situation counts as turn 1."""
    check_asleep(game)
    if game.steps:
        game.turn += 1
    game.phase = None
    game.record("five-phases", _("Turn {turn} begins."), turn=game.turn, is_a="new-turn")
    replace_devoured(game)
    for investigator in game.investigators:
        investigator.turn = ThisTurn(lost=investigator.loses_next_turn)
        investigator.loses_next_turn = False


def _each_in_turn(game: Game, phase: str) -> None:
    acting = [each for each in game.turn_order if _takes_part(each, phase)]
    if acting[1:]:
        game.record("turn-order", _("{acting:the} play in that order."), acting=acting, joins=True)
    for investigator in acting:
        if not game.halted and not investigator.devoured and _takes_part(investigator, phase):
            _ACTIONS[phase](game, investigator)
            check_rumor(game)


def _takes_part(investigator: Investigator, phase: str) -> bool:
    if phase == "arkham-encounters":
        return investigator.at in AREAS
    return phase != "other-world-encounters" or investigator.in_other_world
