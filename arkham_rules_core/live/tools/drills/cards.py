"""The card game's drills."""

from arkham_rules_core.language.markup import Markup
from arkham_rules_core.live.panel import Panel

from .card_enemies import ATTACKS, FIGHTING, HUNTERS
from .card_rounds import CAMPAIGNS, DOOM, HARM
from .card_tests import CLUES, TESTS
from .screen import screen

TOPICS = (TESTS, CLUES, FIGHTING, ATTACKS, HUNTERS, DOOM, HARM, CAMPAIGNS)


def show(panel: Panel) -> Markup:
    return screen(panel, TOPICS)
