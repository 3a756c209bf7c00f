"""An investigator entering a location."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.language.messages import _

from .engagement import engage_if_able
from .scaling import explain_per_investigator
from .timing import happen


def enter(game: Game, investigator: Investigator, location: str) -> None:
    """Move an investigator, with the enemies in their threat area."""
    arrival = Event("moved", investigator, game.map[location])
    happen(game, arrival, lambda: _arrive(game, investigator, location))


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
        if enemy.engaged_with == investigator.name:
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
    for enemy in waiting:
        engage_if_able(game, enemy)
