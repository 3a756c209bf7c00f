"""A location that enters play after setup."""

from collections.abc import Sequence

from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .guards import check_not_over
from .timing import happen
from .travel import reveal


@checked
def add_location(
    game: Game, location: Location, *, connected_to: Sequence[str] = (), revealed: bool = False
) -> None:
    """It is connected both ways, and is unrevealed unless the effect says otherwise."""
    check_not_over(game)
    if location.name in game.map.locations:
        raise ValueError(f'"{location.name}" is already in play. Give each location its own name.')
    neighbours = [game.map.check(name) for name in connected_to]

    def enter() -> None:
        location.revealed = False
        game.map.locations[location.name] = location
        for name in neighbours:
            game.map.links += [(location.name, name), (name, location.name)]
        game.adopt([location])
        game.record(
            "locations-entering-play",
            _("{card:the} enters play."),
            card=location,
            is_a="enters-play",
        )
        if revealed:
            reveal(game, location)

    happen(game, Event("enters-play", game.frame.you, location), enter)
