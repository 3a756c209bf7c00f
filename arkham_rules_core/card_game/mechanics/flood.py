"""Flood levels: 0 is unflooded, 1 partially flooded, and 2 fully flooded."""

from arkham_rules_core.card_game.effects.guards import check_not_over
from arkham_rules_core.card_game.state.cards import Marker
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.language.messages import _

_LEVELS = (
    _("There is no flood {at:at}."),
    _("The flood {at:at} is now partial."),
    _("The flood {at:at} is now full."),
)


class FloodLevel(Marker):
    pass


@checked
def flood_level(location: Location) -> int:
    return len([each for each in location.markers if isinstance(each, FloodLevel)])


@checked
def change_flood(game: Game, at: str, by: Signed = 1) -> None:
    check_not_over(game)
    location = game.map[at]
    level = min(2, max(0, flood_level(location) + by))
    if level == flood_level(location):
        game.record("flood", _("The flood level {at:at} does not change."), at=at)
        return
    location.markers = [each for each in location.markers if not isinstance(each, FloodLevel)]
    location.markers += [FloodLevel("flood") for _level in range(level)]
    game.record("flood", _LEVELS[level], at=at)
