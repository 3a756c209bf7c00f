"""Exact odds of a check, and of a whole combat."""

from arkham_rules_core.engine.odds_limits import OddsError

from .checks import check_odds
from .combats import ENDINGS, PLANS, CombatOdds, combat_odds
from .sizes import LIMITS

__all__ = ["ENDINGS", "LIMITS", "PLANS", "CombatOdds", "OddsError", "check_odds", "combat_odds"]
