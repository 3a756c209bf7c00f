"""The rules of two Arkham Horror games, as a referee that says why.

Start from `arkham_rules_core.board_game` or `arkham_rules_core.card_game`.
"""

from .engine.input_checks import BadArgument, MissingValue
from .engine.script import ScriptError, refused
from .engine.steps import IllegalMove, Step
from .engine.table import Question, Table
from .language.names import UnknownName
from .language.words import Words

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
