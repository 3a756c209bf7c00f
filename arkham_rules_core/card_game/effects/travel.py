"""An investigator or an enemy going from one location to another."""

from collections.abc import Callable, Sequence

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .additional_costs import pays_midway
from .engagement import engage_if_able
from .guards import is_in_play, is_out
from .permission import allowed, barrier, immunity
from .scaling import explain_per_investigator
from .timing import happen, together


@checked
def move_to(game: Game, investigator: Investigator, to: str) -> None:
    """Move an investigator straight to any location, with the enemies in their threat area."""
    game.map.check(to)
    can_go = not is_out(game, investigator) and _may_go(game, investigator, to)
    if can_go and pays_midway(game, investigator, "move"):
        go(game, investigator, to)


def go(game: Game, investigator: Investigator, to: str) -> None:
    """A move whose costs are paid."""
    location = game.map[to]
    if not is_out(game, investigator) and _may_go(game, investigator, to):
        happen(
            game,
            Event("moved", investigator, location),
            lambda: _arrive(game, investigator, to),
            Event("location-left", investigator, game.map[investigator.at]),
            Event("location-entered", investigator, location),
        )


@checked
def move_enemy(game: Game, enemy: Enemy, to: str) -> None:
    """Move an enemy straight to any location. It disengages."""
    game.map.check(to)
    if is_in_play(game, enemy) and _may_go(game, enemy, to):
        walk(game, enemy, to, "moving-enemies")


def walk(game: Game, enemy: Enemy, to: str, rule: str, route: Sequence[str] = ()) -> None:
    def tell(path: tuple[str, str]) -> None:
        sentence = _("{enemy:the} moves from {start:the} to {end:the}.")
        game.record(rule, sentence, enemy=enemy, path=path, route=route, is_a="moves")
        engage_if_able(game, enemy)

    relocate(game, enemy, to, tell)


def relocate(game: Game, enemy: Enemy, to: str, then: Callable[[tuple[str, str]], None]) -> None:
    """`then` is given the path, and does the rest of the move."""

    def resolve() -> None:
        if enemy in game.enemies:
            path, enemy.at, enemy.engaged_with = (enemy.at, to), to, None
            then(path)

    happen(game, Event("enemy-moved", None, enemy), resolve)


def is_blocked(game: Game, enemy: Enemy, start: str, end: str) -> bool:
    return (start, end) in game.map.blocked or barrier(game, enemy, start, end) is not None


def _may_go(game: Game, mover: Investigator | Enemy, to: str) -> bool:
    stopped = barrier(game, mover, mover.at, to) or immunity(game, mover)
    return mover.at != to and allowed(game, stopped)


def reveal(game: Game, location: Location) -> None:
    location.revealed = True
    location.clues += (clues := game.printed_value(location.clue_value, location.per_investigator))
    explain_per_investigator(game, location.clue_value, location.per_investigator)
    game.record(
        "revealing-a-location",
        _("{at:the} is revealed, and gets {counted}.") if clues else _("{at:the} is revealed."),
        at=location,
        clues=clues,
        counted=amounts.clues(clues),
    )


def _arrive(game: Game, investigator: Investigator, location: str) -> None:
    waiting = game.enemies_at(location)
    path = (investigator.at, location)
    investigator.at = location
    game.record(
        "move-action",
        _("{investigator} moves from {start:the} to {end:the}."),
        investigator=investigator,
        path=path,
    )
    for enemy in game.enemies:
        if enemy.engaged_with == investigator.name and barrier(game, enemy, *path):
            enemy.engaged_with = None
            sentence = _("{enemy:the} cannot follow, so it disengages and stays behind.")
            game.record("cannot", sentence, enemy=enemy, joins=True)
        elif enemy.engaged_with == investigator.name:
            enemy.at = location
            game.record(
                "threat-area",
                _("{enemy:the} comes along, still engaged."),
                enemy=enemy,
                path=path,
                joins=True,
            )
    if not game.map[location].revealed:
        reveal(game, game.map[location])
    with together(game):
        for enemy in waiting:
            engage_if_able(game, enemy)
