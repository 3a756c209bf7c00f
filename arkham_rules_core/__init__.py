"""The rules of two Arkham Horror games, as a referee that says why.

Start from `arkham_rules_core.board_game` or `arkham_rules_core.card_game`.
"""

from .names import BadArgument, MissingValue, UnknownName
from .script import ScriptError, refused
from .steps import IllegalMove, Step
from .table import Question, Table
from .words import Words

__all__ = [
    "BadArgument",
    "IllegalMove",
    "MissingValue",
    "Question",
    "ScriptError",
    "Step",
    "Table",
    "UnknownName",
    "Words",
    "refused",
]
