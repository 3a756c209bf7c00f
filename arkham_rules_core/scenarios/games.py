"""The one place where the scenarios tell the two games apart."""

from .. import board_game, card_game
from ..board_game.state import summary as board_summary
from ..card_game.state import summary as card_summary
from ..card_game.state.real_cards import printed_names
from ..facts import Fact
from ..referee import Referee
from ..words import Words

OPEN_POINTS = {**board_game.Game.open_points, **card_game.Game.open_points}


def game_of(source: str) -> str | None:
    """The game whose package a scenario imports."""
    for package in (board_game, card_game):
        if package.__name__.rpartition(".")[2] in source:
            return str(package.Game.id)
    return None


def learn_names(words: Words, *games: Referee | None) -> None:
    """Let `words` write the names of the real cards in these games."""
    for game in games:
        if isinstance(game, card_game.Game):
            words.printed_names |= printed_names(game)


def facts(game: Referee) -> list[Fact]:
    if isinstance(game, board_game.Game):
        return list(board_summary.facts(game))
    assert isinstance(game, card_game.Game)
    return list(card_summary.facts(game))
