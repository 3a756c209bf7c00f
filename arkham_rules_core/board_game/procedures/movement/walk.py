"""A move through Arkham, step by step or by Patrol Wagon."""

from collections.abc import Sequence
from itertools import pairwise

from arkham_rules_core.board_game.effects.travel import place, receive_points
from arkham_rules_core.board_game.procedures.combat.evade_or_fight import face_all
from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.board import AREAS, town
from arkham_rules_core.board_game.state.cards import PATROL_WAGON
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.monsters import Monster
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _
from arkham_rules_core.language.names import known

from .routes import check_can_walk
from .side_actions import choose_or_do_extra


def check_route(game: Game, investigator: Investigator, route: Sequence[str]) -> None:
    for area in route:
        known("area", area, AREAS)
    if route:
        check_can_walk(investigator)
    points = investigator.points_to_spend
    for spent, (start, end) in enumerate(pairwise([investigator.at, *route])):
        _check_step(game, start, end)
        if spent >= points:  # The whole route is refused before its first step.
            too_far = Plural(
                "That route to {at:the} takes {count} movement point, and {who:the} has {points}.",
                "That route to {at:the} takes {count} movement points, and {who:the} has {points}.",
            )
            raise IllegalMove(
                "movement-points",
                too_far,
                who=investigator,
                at=route[-1],
                count=len(route),
                points=points,
            )


def _check_step(game: Game, start: str, end: str) -> None:
    if not town().has_edge(start, end):
        raise IllegalMove(
            "one-step", _("No line joins {start:the} and {end:the}."), start=start, end=end
        )
    if end in game.closed:
        raise IllegalMove("closed-locations", _("{at:the} {at:is|p=are} closed."), at=end)


def walk(game: Game, investigator: Investigator, route: Sequence[str] | None) -> None:
    """Follow `route`, or with none ask at each step."""
    if not investigator.turn.stopped:
        receive_points(game, investigator)
    planned = iter(route or ())
    while _on_foot(game, investigator) and not investigator.turn.stopped:
        choice = _ask(game, investigator) if route is None else next(planned, "stop")
        if choice == "stop":
            break
        if choice == PATROL_WAGON.name:
            if _drive(game, investigator):
                break
            return
        if choice and not _step(game, investigator, choice):
            return
    if left := investigator.movement_points:
        investigator.movement_points = 0
        game.record(
            "movement-points",
            _("{investigator:the} stops here, and any unspent movement points are lost."),
            left=left,
            joins=True,
            investigator=investigator,
            is_a="stops",
        )
    if _on_foot(game, investigator):
        at = investigator.at
        face_at_the_end(game, investigator)
        _take_clues(game, investigator, at)


def _on_foot(game: Game, investigator: Investigator) -> bool:
    return investigator.at in AREAS and not (investigator.turn.knocked_out or game.halted)


def _ask(game: Game, investigator: Investigator) -> str | None:
    def check(choice: str) -> None:
        if choice in AREAS:
            _check_step(game, investigator.at, choice)
            if investigator.movement_points < 1:
                reason = _("No movement point is left to reach {at:the}.")
                raise IllegalMove("movement-points", reason, at=choice)
        elif choice == PATROL_WAGON.name and investigator.turn.spent_points:
            raise IllegalMove("patrol-wagon", _("The drive replaces the whole move."))

    wagon = [PATROL_WAGON.name] if investigator.holds(PATROL_WAGON.name) else []
    near = sorted(town()[investigator.at])
    tempting = [at for at in game.gates if at not in (*near, investigator.at)]
    others = ["stop", *near, *tempting, *wagon]
    return choose_or_do_extra(game, investigator, "move", _("Where do you go next?"), others, check)


def _step(game: Game, investigator: Investigator, to: str) -> bool:
    """Say if the move can go on."""
    if not _gets_away(game, investigator):
        return False
    investigator.movement_points -= 1
    investigator.turn.spent_points = True
    if investigator.movement_points:
        sentence = _(
            "{investigator:the} moves from {start:the} to {end:the}, and has {points} left."
        )
    else:
        sentence = _(
            "{investigator:the} spends the last movement point to go from {start:the} to {end:the}."
        )
    game.record(
        "one-step",
        sentence,
        points=counted.movement_points(investigator.movement_points),
        investigator=investigator,
        left=investigator.movement_points,
        path=place(investigator, to),
    )
    if to in game.gates:
        game.record(
            "gates-do-not-stop-you", _("The gate there does nothing in this phase."), joins=True
        )
    return True


def _drive(game: Game, investigator: Investigator) -> bool:
    """Say if the investigator got there."""
    to = game.choose(
        "drive_to",
        [area for area in AREAS if area not in (*game.closed, investigator.at)],
        _("Where do you drive?"),
        who=investigator.name,
        why_not="patrol-wagon",
    )
    investigator.movement_points = 0
    if not _gets_away(game, investigator):
        return False
    game.record(
        "patrol-wagon",
        _("{investigator:the} drives straight from {start:the} to {end:the}."),
        investigator=investigator,
        path=place(investigator, to),
    )
    return True


def _unfaced(game: Game, investigator: Investigator) -> list[Monster]:
    monsters = game.monsters_at(investigator.at)
    return [monster for monster in monsters if monster not in investigator.turn.faced]


def _gets_away(game: Game, investigator: Investigator) -> bool:
    """Face the monsters before leaving. After a combat, the move ends here."""
    start = investigator.at
    if monsters := _unfaced(game, investigator):
        game.record(
            "monsters-in-your-way",
            _("To leave {at:the}, {investigator:the} must first get past {monsters:the}."),
            at=start,
            investigator=investigator,
            monsters=monsters,
        )
        if not face_all(game, investigator, monsters):
            _take_clues(game, investigator, start)
            return False
    if game.clues[start]:
        game.record(
            "picking-up-clues", _("The Clues {at:at} stay there, since the move goes on."), at=start
        )
    if investigator.explored:
        game.record(
            "explored-marker",
            _("By leaving the gate, {investigator:the} loses the explored marker."),
            investigator=investigator,
        )
    return True


def face_at_the_end(game: Game, investigator: Investigator) -> None:
    at = investigator.at
    if monsters := _unfaced(game, investigator):
        game.record(
            "monsters-where-you-stop",
            _("The move ends {at:at}, so {investigator:the} must face {monsters:the}."),
            at=at,
            investigator=investigator,
            monsters=monsters,
        )
        face_all(game, investigator, monsters)


def _take_clues(game: Game, investigator: Investigator, at: str) -> None:
    if not (game.clues[at] and investigator.at == at and _on_foot(game, investigator)):
        return
    count = game.choose(
        "take_clues",
        range(game.clues[at] + 1),
        _("How many Clues are picked up?"),
        who=investigator.name,
        why_not="picking-up-clues",
    )
    game.clues[at] -= count
    investigator.clues += count
    if count:
        sentence = _("{investigator:the} picks up {clues}.")
    else:
        sentence = _("{investigator:the} picks up no Clue.")
    game.record(
        "picking-up-clues",
        sentence,
        investigator=investigator,
        count=count,
        clues=counted.clues(count),
    )
