"""The board game's drills."""

from arkham_rules_core.language.markup import Markup
from arkham_rules_core.live.panel import Panel

from .board_checks import BATTLE, CHECKS, COMBAT
from .board_losses import HARM, UPKEEP
from .board_town import GATES, LIMITS, MOVEMENT
from .screen import screen

TOPICS = (CHECKS, COMBAT, HARM, UPKEEP, GATES, LIMITS, MOVEMENT, BATTLE)


def show(panel: Panel) -> Markup:
    return screen(panel, TOPICS)
