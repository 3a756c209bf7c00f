"""The largest questions that are answered."""

from arkham_rules_core.card_game.state.tokens import TOKEN_LIMITS
from arkham_rules_core.engine.odds_limits import check_within
from arkham_rules_core.language.messages import _

_SIZES = {
    "tokens": (_("Tokens in the bag"), 1, 100),
    "draw_again": (_("Symbol tokens that draw another"), 0, 20),
    "modifier": (_("A token’s modifier"), -20, 20),
    "bless": (_("Bless tokens"), 0, TOKEN_LIMITS["bless"]),
    "curse": (_("Curse tokens"), 0, TOKEN_LIMITS["curse"]),
    "frost": (_("Frost tokens"), 0, TOKEN_LIMITS["frost"]),
    "skill": (_("Skill value"), -100, 100),
    "difficulty": (_("Difficulty"), 0, 100),
    "by": (_("Succeed by"), 0, 100),
}
LIMITS = {name: range(low, high + 1) for name, (_label, low, high) in _SIZES.items()}


def check_size(name: str, value: object) -> None:
    check_within(value, *_SIZES[name])
