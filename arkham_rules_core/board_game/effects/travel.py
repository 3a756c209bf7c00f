"""Being moved by the game: pulled through a gate, lost, or turned out of a location."""

from ...messages import _
from ..state.board import CUP, LOST, STREET_OF
from ..state.game import Game
from ..state.investigators import Investigator
from ..state.monsters import Monster


def place(piece: Investigator | Monster, at: str) -> tuple[str, str]:
    """Put a piece somewhere, and return where it went from and to."""
    start, piece.at = piece.at, at
    if isinstance(piece, Investigator) and at != start:
        piece.explored = False
    return start, at


def return_to_cup(game: Game, monsters: list[Monster]) -> None:
    for monster in list(monsters):
        (game.monsters if monster in game.monsters else game.outskirts).remove(monster)
        monster.at = CUP
        game.cup.append(monster)


def pull_through_gate(game: Game, investigator: Investigator) -> None:
    investigator.delayed = True
    game.record(
        "gate-opens-under-you",
        _("{investigator} is pulled through to {end}, first area, and is delayed."),
        investigator=investigator,
        path=place(investigator, game.gates[investigator.at]),
    )


def lose_in_time_and_space(game: Game, investigator: Investigator) -> None:
    investigator.delayed = True
    game.record(
        "unconscious-in-another-world",
        _("{investigator} goes to Lost in Time and Space, delayed, with 1 Stamina."),
        investigator=investigator,
        path=place(investigator, LOST),
    )


def empty_closed_locations(game: Game) -> None:
    for location in game.closed:
        inside: list[Investigator | Monster] = [
            *game.investigators_at(location),
            *game.monsters_at(location),
        ]
        for piece in inside:
            game.record(
                "closed-locations",
                _("{start} is closed: {piece} is put in the street, {end}."),
                piece=piece,
                path=place(piece, STREET_OF[location]),
            )
