"""The one place where a narration tells the two games apart."""

from collections.abc import Collection

from arkham_rules_core import board_game, card_game
from arkham_rules_core.card_game.state.real_cards import printed_names
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.language.words import Words

from .board_game import facts as board_facts
from .board_game import story as board_story
from .card_game import facts as card_facts
from .card_game import story as card_story
from .facts import Facts
from .phrases import Paragraph

OPEN_POINTS = {**board_game.Game.open_points, **card_game.Game.open_points}


def learn_names(words: Words, *games: Referee | None) -> None:
    """Let `words` write the names of the real cards in these games."""
    for game in games:
        if isinstance(game, card_game.Game):
            words.printed_names |= printed_names(game)


def facts(game: Referee) -> list[Facts]:
    if isinstance(game, board_game.Game):
        return list(board_facts.facts(game))
    assert isinstance(game, card_game.Game)
    return list(card_facts.facts(game))


def situation(game: Referee, rules: Collection[str]) -> list[Paragraph]:
    if isinstance(game, board_game.Game):
        return list(filter(None, board_story.situation(game, rules)))
    assert isinstance(game, card_game.Game)
    return list(filter(None, card_story.situation(game)))


def result(before: Referee, after: Referee) -> list[Paragraph]:
    if isinstance(before, board_game.Game) and isinstance(after, board_game.Game):
        return list(filter(None, board_story.result(before, after)))
    assert isinstance(before, card_game.Game) and isinstance(after, card_game.Game)
    return list(filter(None, card_story.result(before, after)))
