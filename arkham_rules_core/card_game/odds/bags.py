"""The bags that a box lists, and a bag written as text."""

import re
from typing import NamedTuple

from arkham_rules_core.card_game.state.tokens import BAGS, SYMBOLS, TOKEN_LIMITS, Token, TokenEffect
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.language.names import known

from .sizes import check_size

WITH_A_VALUE = (*SYMBOLS, "elder-sign")
_NUMBER = r"[+-]?[0-9]{1,100}"


class Preset(NamedTuple):
    label: Message
    """Its box and its difficulty."""
    tokens: tuple[Token, ...]


PRESETS = {
    level: Preset(say(_("2016 core set: {level}"), level=level), tokens)
    for level, tokens in BAGS.items()
}


@checked
def parse_bag(text: str) -> tuple[list[Token], dict[str, TokenEffect]]:
    """The tokens and the symbols' values in "+1,0,skull=-1,cultist=-2:again,auto-fail".

    A preset's name stands for its tokens. `:again` marks a symbol that draws another token.
    """
    check_size("tokens", text.count(",") + 1 if text.strip() else 0)
    tokens: list[Token] = []
    symbols: dict[str, TokenEffect] = {}
    for entry in text.lower().replace("−", "-").split(","):
        name, equals, value = (part.strip() for part in entry.partition("="))
        if equals:
            effect = _effect(known("symbol", name, WITH_A_VALUE), value)
            if symbols.setdefault(name, effect) != effect:
                raise OddsError(_("{token} is given two different values."), token=name)
        if re.fullmatch(_NUMBER, name):
            tokens.append(int(name))
        elif name in PRESETS:
            tokens += PRESETS[name].tokens
        else:
            names = (*WITH_A_VALUE, "auto-fail", *TOKEN_LIMITS, *PRESETS)
            tokens.append(known("chaos token or preset", name, names))
    return tokens, symbols


def _effect(symbol: str, value: str) -> TokenEffect:
    if not (match := re.fullmatch(f"({_NUMBER})(:again)?", value)):
        reason = _("{token}: write a value such as -1, or -1:again to draw another token.")
        raise OddsError(reason, token=symbol)
    return TokenEffect(int(match[1]), reveal_another=bool(match[2]))
