"""The rules that campaigns add, one to a module. The general rules import none of them."""

from .codex import Section, read_codex
from .concealment import ConcealedEnemy, expose, mini_cards_at, try_to_expose
from .doubt import leaning, mark
from .exploration import ExplorationDeck, explore
from .flood import change_flood, flood_level
from .key_cards import KeyCard, bring_key, shift_key
from .key_tokens import give_keys, keys_on, place_key, take_keys
from .partners import Partner, bring_partner
from .story_cards import Story, resolve_story
from .supplies import buy_supplies, supplies_of
from .tekeli_li import gain_tekeli_li, tekeli_li_card
from .vengeance import count_vengeance

__all__ = [
    "ConcealedEnemy",
    "ExplorationDeck",
    "KeyCard",
    "Partner",
    "Section",
    "Story",
    "bring_key",
    "bring_partner",
    "buy_supplies",
    "change_flood",
    "count_vengeance",
    "explore",
    "expose",
    "flood_level",
    "gain_tekeli_li",
    "give_keys",
    "keys_on",
    "leaning",
    "mark",
    "mini_cards_at",
    "place_key",
    "read_codex",
    "resolve_story",
    "shift_key",
    "supplies_of",
    "take_keys",
    "tekeli_li_card",
    "try_to_expose",
]
