"""What a skill test takes from the table's chaos bag, and what it does to it."""

from collections import Counter

from arkham_rules_core.card_game.odds import WITH_A_VALUE
from arkham_rules_core.card_game.state.tokens import TOKEN_LIMITS, Token
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.live.facts import count_of
from arkham_rules_core.live.panel import Panel

from .interview import Interview


def check_draw(interview: Interview, token: Token, times: int) -> None:
    """Question a token that the stored bag cannot have given. The one in the hand still counts."""
    if isinstance(count := interview.fact(count_of(token)), int) and times > count:
        text = _(
            "The chaos bag that you entered on the Odds page has too few of this token for that "
            "draw: {token:+}. Check the token, or correct the bag there."
        )
        interview.remind("reveal-a-token", text, token=token)


def remove_spent(interview: Interview, tokens: tuple[Value, ...]) -> None:
    """Bless and curse tokens do not go back in the bag."""
    for token, spent in Counter(map(str, tokens)).items():
        if isinstance(count := interview.fact(count_of(token)), int):
            interview.told[count_of(token)] = max(0, count - spent)


def bag_facts(panel: Panel) -> list[Message]:
    facts = [
        say(_("{token}: {value:+}"), token=symbol, value=value)
        for symbol in WITH_A_VALUE
        if (value := panel.fact(f"value:{symbol}")) is not None
    ]
    return facts + [
        say("{token}\u00a0\u00d7{count}", token=token, count=count)
        for token in TOKEN_LIMITS
        if (count := panel.fact(count_of(token)))
    ]
