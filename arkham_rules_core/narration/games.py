"""The one place where a narration tells the two games apart."""

from arkham_rules_core import board_game, card_game
from arkham_rules_core.board_game.state import summary as board_summary
from arkham_rules_core.card_game.state import summary as card_summary
from arkham_rules_core.card_game.state.real_cards import printed_names
from arkham_rules_core.engine.facts import Fact
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.language.words import Words

OPEN_POINTS = {**board_game.Game.open_points, **card_game.Game.open_points}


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
