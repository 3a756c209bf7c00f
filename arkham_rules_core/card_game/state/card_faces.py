"""What is printed on the cards of a situation, and what lies on them, as facts."""

from collections.abc import Iterator

from arkham_rules_core.engine.facts import Fact, describe, fact
from arkham_rules_core.language.messages import _, say

from .cards import Card, Printed
from .enemies import Enemy
from .game import Game
from .investigators import Investigator
from .locations import Location
from .story import StoryCard

_MOST_DESCRIBED = 4
_TOKENS = {
    "exhausted": _("Exhausted"),
    "doom": _("Doom"),
    "clues": _("Clues"),
    "attachments": _("Attachments"),
}
_ASSET = {
    "health": _("Health"),
    "sanity": _("Sanity"),
    "damage": _("Damage"),
    "horror": _("Horror"),
}
_ENEMY = {
    "fight": _("Fight value"),
    "evade": _("Evade value"),
    "health_bonus": _("Health bonus"),
    "damage": _("Damage dealt"),
    "horror": _("Horror dealt"),
}


def card_facts(game: Game) -> Iterator[Fact]:
    in_play = [card for card in game.in_play if not isinstance(card, Investigator)]
    piles = [game.encounter_deck, *(each.deck for each in game.investigators)]
    waiting = [
        card
        for pile in piles
        if len({card.name for card in pile}) <= _MOST_DESCRIBED
        for card in pile
        if card.weakness
        or not card.owner
        or (isinstance(card, Card) and (card.level or card.starting))
    ]
    hands = [card for each in game.investigators for card in each.hand]
    titles: dict[object, Printed] = {}
    for card in [*in_play, *hands, *waiting]:
        if (
            titles.setdefault((card.name, type(card), getattr(card, "level", 0)), card) is card
            or card in game.enemies
        ):
            yield from (each._replace(printed=True) for each in _face(card, card in hands))
        if card in in_play:
            yield from _on_it(card)


def _line(card: Printed, value: object) -> Fact:
    return fact("", value, given=bool(value), of=card)


def _scaled(number: int, per_investigator: bool) -> object:
    return say(_("{number} per investigator"), number=number) if per_investigator else number


def _face(card: Printed, in_hand: bool) -> Iterator[Fact]:
    if isinstance(card, Card):
        yield _line(card, [card.kind, *["weakness"] * card.weakness, *card.keywords])
        cost = say("\u2013") if card.cost is None else say(str(card.cost))
        yield fact(_("Cost"), cost, given=in_hand and card.cost != 0, of=card)
        yield fact(_("Icons"), card.icons, given=in_hand and bool(card.icons), of=card)
        yield fact(_("Slots"), card.slots, given=bool(card.slots), of=card)
        yield _line(card, card.card_class * ("card_class" in card.given and bool(card.level)))
        yield fact(_("Level"), card.level, given=bool(card.level), of=card)
    elif isinstance(card, Enemy):
        yield _line(card, [*["weakness"] * card.weakness, *card.printed])
        health = _scaled(card.health, card.per_investigator)
        yield fact(_("Health"), health, given="health" in card.given, of=card)
        yield from describe(card, _ENEMY)
    elif isinstance(card, Location):
        value = _scaled(card.clue_value, card.per_investigator)
        yield fact(_("Clue value"), value, given=bool(card.clue_value), of=card)
    elif isinstance(card, StoryCard):
        value = _scaled(card.threshold, card.per_investigator)
        yield fact(_("Threshold"), value, given=bool(card.threshold), of=card)
        yield fact(_("Resolution"), card.resolution, given=card.resolution is not None, of=card)
    yield _line(card, "unique" * card.unique)
    yield fact(_("Victory"), card.victory, given=bool(card.victory), of=card)
    yield _line(card, card.text and say(card.text))


def _on_it(card: Printed) -> Iterator[Fact]:
    yield from describe(card, _TOKENS)
    if isinstance(card, Card):
        yield from describe(card, _ASSET)
        yield fact(_("Uses"), card.counters or 0, given=bool(card.uses), of=card)
        sealed = card.sealed and say("{tokens:+}", tokens=card.sealed)
        yield fact(_("Sealed tokens"), sealed, given=bool(card.sealed), of=card)
    elif isinstance(card, Enemy):
        yield from describe(card, {"wounds": _("Damage on it")})
        yield fact(_("Swarm cards"), len(card.swarm), given=bool(card.swarm), of=card)
    elif isinstance(card, Location):
        yield from describe(card, {"shroud": _("Shroud"), "revealed": _("Revealed")})
