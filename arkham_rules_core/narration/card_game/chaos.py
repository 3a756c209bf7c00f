"""The chaos bag and what its symbols do, in sentences."""

from collections import Counter
from collections.abc import Iterator

from arkham_rules_core.card_game import TokenEffect
from arkham_rules_core.language.messages import Message, Plural, Value, _, say
from arkham_rules_core.narration.facts import Telling

_HOLDS = Plural(
    "The chaos bag holds one token: {tokens:+}.", "The chaos bag holds {count} tokens: {tokens:+}."
)
_GAINED = Plural(
    "The chaos bag has gained a token: {tokens:+}.",
    "The chaos bag has gained {count} tokens: {tokens:+}.",
)
_LOST = Plural(
    "The chaos bag has lost a token: {tokens:+}.",
    "The chaos bag has lost {count} tokens: {tokens:+}.",
)


def bag(telling: Telling) -> Iterator[Message]:
    if "bag" not in telling:
        return
    old: Counter[Value] = Counter(telling.old("bag"))
    new: Counter[Value] = Counter(telling["bag"])
    for wording, tokens in (
        (_LOST, old - new),
        (_GAINED if telling.is_result else _HOLDS, new - old),
    ):
        listed = [
            say("{token:+} \u00d7{copies}", token=token, copies=copies) if copies > 1 else token
            for token, copies in tokens.items()
        ]
        if listed:
            yield say(wording, tokens=listed, count=tokens.total())


def symbol(name: str, effect: TokenEffect, owner: str | None = None) -> Iterator[Message]:
    """An elder sign has an `owner`."""
    if owner:
        wording = _("For {owner:the}, the {symbol} token counts as {by:+}.")
    else:
        wording = _("The {symbol} token counts as {by:+}.")
    yield say(wording, symbol=name, by=effect.modifier, owner=owner)
    if effect.reveal_another:
        yield say(_("Another token is revealed after it."))
    if effect.text:
        yield say(_("It also has this effect: “{text}”"), text=say(effect.text))
