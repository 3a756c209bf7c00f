"""Exact odds of a skill test, for any chaos bag."""

from arkham_rules_core.engine.odds_limits import OddsError

from .bags import PRESETS, WITH_A_VALUE, Preset, parse_bag
from .draws import BagOdds, MissingSymbols, bag_odds
from .sizes import LIMITS

__all__ = [
    "LIMITS",
    "PRESETS",
    "WITH_A_VALUE",
    "BagOdds",
    "MissingSymbols",
    "OddsError",
    "Preset",
    "bag_odds",
    "parse_bag",
]
