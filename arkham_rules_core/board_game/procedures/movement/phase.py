"""Phase II for one investigator, wherever they are."""

from collections.abc import Sequence

from arkham_rules_core.board_game.effects.guards import check_first_time, check_phase
from arkham_rules_core.board_game.effects.travel import place, return_to_arkham
from arkham_rules_core.board_game.procedures.combat.evade_or_fight import face
from arkham_rules_core.board_game.state.board import AREAS, JAIL, POLICE_STATION, STREET_OF
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.monsters import Monster
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .side_actions import offer_extras
from .walk import check_route, face_at_the_end, walk


@checked
def move(game: Game, investigator: Investigator, route: Sequence[str] | None = None) -> None:
    """A whole Movement Phase. `route` lists the areas entered; `[]` enters none.

    With no route the table is asked at each step, and may also trade and use cards.
    """
    check_phase(game, investigator, "movement-phase")
    check_first_time(investigator.turn.moved, investigator)
    if route and investigator.turn.stopped:
        raise IllegalMove("combat-ends-the-move", _("The move is over."))
    check_route(game, investigator, route or ())
    investigator.turn.moved = True
    if investigator.delayed or investigator.turn.lost:
        _stand_up(game, investigator)
    elif investigator.in_other_world or investigator.turn.returned:
        if route is None and investigator.in_other_world:
            offer_extras(
                game, investigator, "move", _("Do you do anything before moving on?"), "go-on"
            )
        _cross(game, investigator)
    else:
        walk(game, investigator, route)
    investigator.turn.stopped = True
    if route is None and not game.halted:
        away = investigator.in_other_world
        offer_extras(
            game, investigator, "after_move", _("Do you do anything after the move?"), "done"
        )
        if away and investigator.explored:
            _fight_or_ignore(game, investigator)


def _stand_up(game: Game, investigator: Investigator) -> None:
    if investigator.delayed and not investigator.turn.newly_delayed:
        investigator.delayed, investigator.turn.stood_up = False, True
        game.record(
            "delayed",
            _("{investigator:the} stands up, and does not move."),
            investigator=investigator,
        )
    if investigator.at == JAIL:
        free = STREET_OF[POLICE_STATION] if POLICE_STATION in game.closed else POLICE_STATION
        game.record(
            "arrested",
            _("{investigator:the} is let out of jail, and goes to {end:the}."),
            investigator=investigator,
            path=place(investigator, free),
        )
    if investigator.turn.lost:
        game.record(
            "losing-a-turn",
            _("{investigator:the} loses this turn, and does nothing more in this phase."),
            investigator=investigator,
        )
    elif investigator.at in AREAS:
        face_at_the_end(game, investigator)


def _cross(game: Game, investigator: Investigator) -> None:
    if game.halted:
        return
    if investigator.in_other_world and investigator.area == 1:
        investigator.area = 2
        game.record(
            "crossing-an-other-world",
            _("{investigator:the} moves on to the second area of {world:the}."),
            investigator=investigator,
            world=investigator.at,
        )
    elif investigator.in_other_world:
        return_to_arkham(game, investigator)
    if investigator.explored:
        _fight_or_ignore(game, investigator)


def _fight_or_ignore(game: Game, investigator: Investigator) -> None:
    at = investigator.at
    left = game.monsters_at(at)
    while left and investigator.at == at and not game.halted:
        options: list[Monster | str] = ["ignore", *left]
        prompt = _("Which monster is next, if any?")
        monster = game.choose(
            "face", options, prompt, who=investigator.name, why_not="monsters-on-return"
        )
        if isinstance(monster, str):
            game.record(
                "monsters-on-return",
                _("Having returned this turn, {investigator:the} may ignore {monsters:the}."),
                investigator=investigator,
                monsters=left,
            )
            return
        left.remove(monster)
        game.record(
            "monsters-on-return",
            _("{investigator:the} chooses to face {monster:the}."),
            monster=monster,
            investigator=investigator,
        )
        face(game, investigator, monster)
