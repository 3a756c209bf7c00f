"""Arkham Horror: The Card Game, under the classic rules."""

from ..script import refused
from ..steps import IllegalMove
from ..table import Question, Table
from . import practice
from .effects.bag import add_tokens, pack_up_bag, release, seal
from .effects.engagement import ready_enemies
from .effects.gains import draw_card
from .effects.harm import deal
from .effects.modifiers import (
    fail_automatically,
    modify_difficulty,
    modify_skill,
    succeed_automatically,
)
from .procedures.actions import engage, investigate, move
from .procedures.hunting import move_enemies
from .procedures.phases import enemy_phase
from .procedures.spawning import spawn
from .procedures.testing import skill_test
from .state.cards import Ability, Card
from .state.enemies import Enemy, highest, lowest, only
from .state.game import Game
from .state.investigators import Investigator
from .state.locations import Location
from .state.tokens import TokenEffect

__all__ = [
    "Ability",
    "Card",
    "Enemy",
    "Game",
    "IllegalMove",
    "Investigator",
    "Location",
    "Question",
    "Table",
    "TokenEffect",
    "add_tokens",
    "deal",
    "draw_card",
    "enemy_phase",
    "engage",
    "fail_automatically",
    "highest",
    "investigate",
    "lowest",
    "modify_difficulty",
    "modify_skill",
    "move",
    "move_enemies",
    "only",
    "pack_up_bag",
    "practice",
    "ready_enemies",
    "refused",
    "release",
    "seal",
    "skill_test",
    "spawn",
    "succeed_automatically",
]
