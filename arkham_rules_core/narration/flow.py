"""Makes an event's sentences read on from one another, without naming their subject each time.

A step is worded to stand alone, as it cannot know which steps are told beside it.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from arkham_rules_core.language.messages import Message, Value, _


class Join(NamedTuple):
    """Two sentences that are told as one, if the fields that they share have the same values."""

    first: str
    second: str
    joined: str
    same: tuple[str, ...] = ()
    """Fields that must name one thing, although the two sentences call it differently."""
    given: tuple[tuple[str, Value], ...] = ()
    """Values that `joined` takes for granted."""


JOINS = (
    Join(
        "{investigator} spends an action to {action:do}.",
        "{investigator} plays {card:the}.",
        _("{investigator} spends an action to play {card:the}."),
        given=(("action", ("play",)),),
    ),
    Join(
        "{investigator} spends an action to {action:do}.",
        "{investigator} tries to evade {enemy:the}.",
        _("{investigator} spends an action to try to evade {enemy:the}."),
        given=(("action", ("evade",)),),
    ),
    Join(
        "{investigator} spends an action to {action:do}.",
        "{investigator} attacks {enemy:the}.",
        _("{investigator} spends an action to {action:do}, and attacks {enemy:the}."),
    ),
    Join(
        "{investigator} spends an action to {action:do}.",
        "{investigator} pays {counted} for {card:the}.",
        _("{investigator} spends an action to {action:do}, and pays {counted} for {card:the}."),
    ),
    Join(
        "{investigator} spends an action to {action:do}.",
        "Taking an action to {kind:do} provokes no attack of opportunity.",
        _(
            "{investigator} spends an action to {action:do}, which provokes no attack of "
            "opportunity."
        ),
        same=("action", "kind"),
    ),
    Join(
        "{investigator} spends an action to play {card:the}.",
        "{investigator} pays {counted} for {card:the}.",
        _("{investigator} spends an action and pays {counted} to play {card:the}."),
    ),
    Join(
        "{investigator} plays {card:the}.",
        "{investigator} pays {counted} for {card:the}.",
        _("{investigator} plays {card:the}, and pays {counted} for it."),
    ),
    Join(
        "{enemy:the} attacks {investigator}.",
        "{taker:the} takes {counted}.",
        _("{enemy:the} attacks {investigator}, who takes {counted}."),
        same=("investigator", "taker"),
    ),
    Join(
        "{enemy:the} is defeated.",
        "{card:the} goes to the encounter discard pile.",
        _("{enemy:the} is defeated, and goes to the encounter discard pile."),
        same=("enemy", "card"),
    ),
    Join(
        "{card:the} enters play.",
        "{card:the} now has {counted}.",
        _("{card:the} enters play with {counted}."),
    ),
    Join(
        "The {token:+} token is revealed.",
        "The {token} token counts as {by:+}.",
        _("The {token} token is revealed, and counts as {by:+}."),
    ),
    Join(
        "A total of {total} is enough for difficulty {difficulty}.",
        "The test succeeds by {margin}.",
        _(
            "A total of {total} just meets difficulty {difficulty}, so the test succeeds, with a "
            "margin of {margin}."
        ),
        given=(("margin", 0),),
    ),
    Join(
        "{investigator} plays {card:the}, which takes no action and provokes no attack.",
        "{investigator} pays {counted} for {card:the}.",
        _(
            "{investigator} pays {counted} to play {card:the}, "
            "which takes no action and provokes no attack."
        ),
    ),
    Join(
        "{investigator:the} faces {monster:the} alone in combat.",
        "{monster:the} has no horror rating, so there is no Horror check.",
        _(
            "{investigator:the} faces {monster:the} alone in combat. The monster has no horror "
            "rating, so there is no Horror check."
        ),
    ),
    Join(
        "The attack misses {enemy:the}, and hits {investigator} instead.",
        "{taker:the} takes {counted}.",
        _("The attack misses {enemy:the} and instead hits {investigator}, who takes {counted}."),
        same=("investigator", "taker"),
    ),
    Join(
        "The harm is direct, so it can go only on {target:the}.",
        "{taker:the} takes {counted}.",
        _("{target:the} takes {counted}. The harm is direct, so none of it can go elsewhere."),
        same=("target", "taker"),
    ),
    Join(
        "{enemy:the} spawns engaged with {investigator}.",
        "{investigator} puts {counted} from their deck face down under {enemy:the}.",
        _(
            "{enemy:the} spawns engaged with {investigator}, who puts {counted} from "
            "{investigator:their|f=her|m=his} deck face down under it."
        ),
    ),
)
WITH_A_PRONOUN = {
    "{enemy:the} then exhausts.": _("The enemy then exhausts."),
    "{investigator} attacks {enemy:the}.": _("{investigator:*|f=she|m=he} attacks {enemy:the}."),
    "{investigator} tries to evade {enemy:the}.": _(
        "{investigator:*|f=she|m=he} tries to evade {enemy:the}."
    ),
    "{investigator} pays {counted} for {card:the}.": _(
        "{investigator:*|f=she|m=he} pays {counted} for {card:the}."
    ),
    "{investigator} commits {card:the}, which adds {icons}.": _(
        "{investigator:*|f=she|m=he} commits {card:the}, which adds {icons}."
    ),
    "{investigator} suffers 1 {kind}, which adds no token until the next setup.": _(
        "{investigator:*|f=she|m=he} suffers 1 {kind}, which adds no token until the next setup."
    ),
    "{enemy:the} attacks {investigator}.": _("{enemy:It|f=She|m=He} attacks {investigator}."),
    "{enemy:the} attacks {investigator}, who takes {counted}.": _(
        "{enemy:It|f=She|m=He} attacks {investigator}, who takes {counted}."
    ),
    "{investigator:the} stops here, and any unspent movement points are lost.": _(
        "{investigator:*|f=she|m=he} stops here, and any unspent movement points are lost."
    ),
    "{investigator:the} has too few items and Clues to lose any.": _(
        "{investigator:*|f=she|m=he} has too few items and Clues to lose any."
    ),
    "{investigator:the} pays $1.": _("{investigator:*|f=she|m=he} pays $1."),
}
_SUBJECT = re.compile(r"(?:The action provokes an attack of opportunity from )?\{(\w+)(?::the)?\}")


def flowing(sentences: Iterable[Message]) -> list[Message]:
    told: list[Message] = []
    for sentence in sentences:
        if told and (joined := _joined(told[-1], sentence)):
            told[-1] = joined
        else:
            told.append(sentence)
    return told[:1] + [_following(before, sentence) for before, sentence in pairwise(told)]


def _joined(first: Message, second: Message) -> Message | None:
    for join in JOINS:
        if (join.first, join.second) != (first.template, second.template):
            continue
        values = dict(first.values + second.values)
        if (
            all(values[name] == value for name, value in first.values + join.given)
            and len({values[name] for name in join.same}) <= 1
        ):
            return Message(join.joined, tuple(values.items()))
    return None


def _following(before: Message, sentence: Message) -> Message:
    """After a card's quoted text, a pronoun could be taken for the card."""
    template = sentence.template
    if (
        isinstance(template, str)
        and template in WITH_A_PRONOUN
        and _subject(before) == _subject(sentence)
        and "text" not in dict(before.values)
    ):
        return Message(WITH_A_PRONOUN[template], sentence.values)
    return sentence


def _subject(sentence: Message) -> Value:
    template = sentence.template
    found = _SUBJECT.match(template if isinstance(template, str) else template.one)
    return dict(sentence.values).get(found[1]) if found else None
