"""The few cards of the real game that the rules name, by their numbers and in our own words."""

from arkham_rules_core.language.messages import _

from .effects.checks import skill_check
from .effects.harm import lose_sanity
from .effects.possessions import draw_cards
from .effects.travel import return_to_arkham
from .state.cards import DEPUTYS_REVOLVER, ELDER_SIGN, PATROL_WAGON, Card
from .state.game import Game
from .state.investigators import Investigator
from .state.mythos_cards import Environment

__all__ = [
    "AUTOMATIC",
    "BLACKEST_NIGHT",
    "DEPUTYS_REVOLVER",
    "ELDER_SIGN",
    "FIND_GATE",
    "FLESH_WARD",
    "NECRONOMICON",
    "PATROL_WAGON",
    "RED_SIGN",
    "SHRIVELLING",
    "TOMMY_GUN",
]


def _read_the_necronomicon(game: Game, investigator: Investigator) -> None:
    if skill_check(game, investigator, "lore", -2):
        draw_cards(game, investigator, "spell")
        lose_sanity(game, investigator, 2)


AUTOMATIC = Card("45-automatic", "common-item", price=5, hands=1, physical=4)
TOMMY_GUN = Card("tommy-gun", "common-item", price=7, hands=2, physical=6)
NECRONOMICON = Card(
    "necronomicon",
    "unique-item",
    _("Exhaust it and check Lore (−2). A pass draws 1 Spell and costs 2 Sanity."),
    price=6,
    movement_cost=2,
    exhausts=True,
    effect=_read_the_necronomicon,
)
SHRIVELLING = Card("shrivelling", "spell", hands=1, magical=6, casting_modifier=-1, sanity_cost=1)
RED_SIGN = Card(
    "red-sign",
    "spell",
    _("For one combat, a monster loses 1 toughness and one ability."),
    hands=1,
    weakens=True,
    casting_modifier=-1,
    sanity_cost=1,
)
FIND_GATE = Card(
    "find-gate",
    "spell",
    _("In Movement, brings you back from an Other World."),
    casting_modifier=-1,
    sanity_cost=1,
    movement_only=True,
    other_worlds_only=True,
    effect=return_to_arkham,
)
FLESH_WARD = Card(
    "flesh-ward",
    "spell",
    _("Prevents one loss of Stamina. Discard it when the Ancient One awakens."),
    wards=True,
    casting_modifier=-2,
    sanity_cost=1,
)
BLACKEST_NIGHT = Environment(
    "blackest-night", _("Only its effect on the Haunter of the Dark is played here.")
)
