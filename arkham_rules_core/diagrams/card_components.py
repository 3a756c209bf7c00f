"""Our own schematics of the card game's cards, icons and tokens."""

from collections.abc import Callable

from . import icon_keys, player_cards, scenario_cards
from .canvas import Diagram
from .schematic import Schematic

SCHEMATICS: dict[str, Callable[[Schematic], Diagram]] = {
    "investigator-front": player_cards.investigator_front,
    "investigator-back": player_cards.investigator_back,
    "asset-card": player_cards.asset,
    "ally-card": player_cards.ally,
    "event-card": player_cards.event,
    "skill-card": player_cards.skill,
    "enemy-card": scenario_cards.enemy,
    "treachery-card": scenario_cards.treachery,
    "location-card": scenario_cards.location,
    "act-card": scenario_cards.act,
    "agenda-card": scenario_cards.agenda,
    "scenario-reference-card": scenario_cards.reference_card,
    "skill-icons": icon_keys.skill_icons,
    "text-icons": icon_keys.text_icons,
    "slot-icons": icon_keys.slot_icons,
    "class-icons": icon_keys.class_icons,
    "chaos-tokens": icon_keys.chaos_tokens,
}
