"""The board game's drills."""

from ...diagrams.markup import Markup
from ..panel import Panel
from .board_checks import BATTLE, CHECKS, COMBAT
from .board_losses import HARM, UPKEEP
from .board_town import GATES, LIMITS, MOVEMENT
from .screen import screen

TOPICS = (CHECKS, COMBAT, HARM, UPKEEP, GATES, LIMITS, MOVEMENT, BATTLE)


def show(panel: Panel) -> Markup:
    return screen(panel, TOPICS)
