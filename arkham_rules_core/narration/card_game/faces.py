"""What is printed on a card, as predicates."""

from collections import Counter
from collections.abc import Iterator, Sequence

from arkham_rules_core.card_game import Act, Card, Enemy, Location
from arkham_rules_core.card_game.state.cards import Drawable, Printed
from arkham_rules_core.card_game.state.story import StoryCard
from arkham_rules_core.language.messages import Message, Plural, _, say
from arkham_rules_core.narration.phrases import quoted

from .pieces import CLUES, DOOM, RESOURCES

_KINDS = {
    "asset": _("{who:is|p=are} an asset"),
    "event": _("{who:is|p=are} an event"),
    "skill": _("{who:is|p=are} a skill card"),
    "treachery": _("{who:is|p=are} a treachery"),
}


def face(card: Printed, *, in_hand: bool = False) -> Iterator[Message]:
    if isinstance(card, Card):
        yield say(_KINDS[card.kind], who=card)
    if isinstance(card, Drawable) and card.weakness:
        yield say(_("{who:counts|p=count} as a weakness"), who=card)
    if card.unique:
        yield say(_("{who:is|p=are} unique"), who=card)
    if isinstance(card, Drawable) and (keywords := card.keywords):
        wording = Plural(
            "{who:has|p=have} the keyword {things}", "{who:has|p=have} the keywords {things}"
        )
        yield say(wording, who=card, things=keywords, count=len(keywords))
    if isinstance(card, Card):
        yield from _player_card(card, in_hand)
    elif isinstance(card, Enemy):
        if lines := [quoted(line) for line in card.printed if isinstance(line, Message)]:
            wording = Plural(
                "{who:has|p=have} the instruction {things}",
                "{who:has|p=have} the instructions {things}",
            )
            yield say(wording, who=card, things=lines, count=len(lines))
    elif isinstance(card, Location) and card.clue_value:
        clues = _scaled(CLUES, card.clue_value, card.per_investigator)
        yield say(_("{who:gets|p=get} {clues} on being revealed"), who=card, clues=clues)
    elif isinstance(card, StoryCard):
        yield from _story_card(card)
    if card.victory:
        worth = Plural(
            "{who:is|p=are} worth {count} victory point",
            "{who:is|p=are} worth {count} victory points",
        )
        yield say(worth, who=card, count=card.victory)


def _player_card(card: Card, in_hand: bool) -> Iterator[Message]:
    if card.level and "card_class" in card.given:
        wording = _("{who:is|p=are} a level {level} {card_class} card")
        yield say(wording, who=card, level=card.level, card_class=card.card_class)
    elif card.level:
        yield say(_("{who:is|p=are} level {level}"), who=card, level=card.level)
    if in_hand and card.cost is None:
        yield say(_("{who:has|p=have} a dash for a cost"), who=card)
    elif in_hand and card.cost:
        cost = say(_("X resources")) if card.cost == "X" else say(RESOURCES, count=card.cost)
        yield say(_("{who:costs|p=cost} {cost}"), who=card, cost=cost)
    if card.slots:
        slots = _counted(Plural("{count} {kind} slot", "{count} {kind} slots"), card.slots)
        yield say(_("{who:takes|p=take} up {slots}"), who=card, slots=slots)
    if in_hand and card.icons:
        icons = _counted(Plural("{count} {kind} icon", "{count} {kind} icons"), card.icons)
        yield say(_("{who:has|p=have} {amounts}"), who=card, amounts=icons)


def _story_card(card: StoryCard) -> Iterator[Message]:
    if card.threshold:
        tokens = CLUES if isinstance(card, Act) else DOOM
        needed = _scaled(tokens, card.threshold, card.per_investigator)
        yield say(_("{who:has|p=have} a threshold of {needed}"), who=card, needed=needed)
    if card.resolution is not None:
        yield say(_("{who:leads|p=lead} to resolution {number}"), who=card, number=card.resolution)


def _counted(wording: Plural, kinds: Sequence[str]) -> list[Message]:
    return [say(wording, kind=kind, count=count) for kind, count in Counter(kinds).items()]


def _scaled(tokens: Plural, count: int, per_investigator: bool) -> Message:
    amount = say(tokens, count=count)
    return say(_("{amount} per investigator"), amount=amount) if per_investigator else amount
