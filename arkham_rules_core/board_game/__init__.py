"""Arkham Horror, second edition: the base game."""

from ..script import refused
from ..steps import IllegalMove
from ..table import Question, Table
from . import practice
from .effects.doom import add_doom
from .effects.harm import lose_stamina
from .effects.terror import raise_terror
from .procedures.gates import discard_gate, open_gate
from .procedures.monster_movement import move_monsters
from .procedures.mythos import check_rumor, mythos_phase, place_clue
from .procedures.surges import surge
from .state.board import town
from .state.game import Game
from .state.investigators import Card, Investigator
from .state.monsters import Monster
from .state.mythos_cards import Environment, Headline, MythosCard, Rumor

__all__ = [
    "Card",
    "Environment",
    "Game",
    "Headline",
    "IllegalMove",
    "Investigator",
    "Monster",
    "MythosCard",
    "Question",
    "Rumor",
    "Table",
    "add_doom",
    "check_rumor",
    "discard_gate",
    "lose_stamina",
    "move_monsters",
    "mythos_phase",
    "open_gate",
    "place_clue",
    "practice",
    "raise_terror",
    "refused",
    "surge",
    "town",
]
