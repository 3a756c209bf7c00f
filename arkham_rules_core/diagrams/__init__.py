"""SVG drawn from a game's graph, state and steps."""

from arkham_rules_core import board_game, card_game
from arkham_rules_core.card_game.state.real_cards import printed_names
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.input_checks import BadArgument
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.language.words import Words

from .canvas import Diagram
from .location_map import location_map
from .skill_chart import skill_chart
from .town_map import town_before, town_run, whole_town
from .trip_chart import trip_chart

__all__ = ["Diagram", "draw", "draw_situation", "whole_town"]


@checked
def draw(before: Referee, after: Referee, words: Words | None = None) -> Diagram | None:
    """The diagram of a run, if it has anything to show. `before` is an earlier copy of `after`."""
    _check_one_game(before, after)
    words = _words_for(after, words)
    if isinstance(before, board_game.Game) and isinstance(after, board_game.Game):
        return trip_chart(before, after, words) or town_run(before, after, words)
    if isinstance(before, card_game.Game) and isinstance(after, card_game.Game):
        if after.last_test and after.last_test.succeeded is not None:
            return skill_chart(after.last_test, words)
        if after.enemies or after.map.links:
            return location_map(before, after, words)
    return None


@checked
def draw_situation(before: Referee, after: Referee, words: Words | None = None) -> Diagram | None:
    """Where everything stands before a run, with no hint of how it ends."""
    _check_one_game(before, after)
    words = _words_for(before, words)
    if isinstance(before, board_game.Game) and isinstance(after, board_game.Game):
        return town_before(before, after, words)
    if isinstance(before, card_game.Game) and before.map.links:
        return location_map(before, before, words)
    return None


def _check_one_game(before: Referee, after: Referee) -> None:
    if before.id != after.id:
        raise BadArgument(
            f"before is a {before.id} Game, and after is a {after.id} one. "
            "Pass an earlier copy of the same Game as before."
        )


def _words_for(game: Referee, words: Words | None) -> Words:
    words = words or Words("en", game.id)
    if isinstance(game, card_game.Game):
        words.printed_names |= printed_names(game)
    return words
