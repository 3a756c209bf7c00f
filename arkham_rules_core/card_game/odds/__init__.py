"""Exact odds of a skill test, for any chaos bag."""

from ...limits import OddsError
from .bags import PRESETS, WITH_A_VALUE, Preset, parse_bag
from .draws import BagOdds, bag_odds
from .sizes import LIMITS

__all__ = [
    "LIMITS",
    "PRESETS",
    "WITH_A_VALUE",
    "BagOdds",
    "OddsError",
    "Preset",
    "bag_odds",
    "parse_bag",
]
