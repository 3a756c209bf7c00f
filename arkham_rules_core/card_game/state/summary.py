"""The card game's state as facts that a page can show."""

from collections.abc import Iterator
from dataclasses import replace

from ...facts import Fact, describe, fact
from ...messages import Message, _, say
from .cards import Card
from .game import Game
from .investigators import Investigator
from .tokens import TokenEffect, as_effect

_INVESTIGATOR = {
    "willpower": _("Willpower"),
    "intellect": _("Intellect"),
    "combat": _("Combat"),
    "agility": _("Agility"),
    "health": _("Health"),
    "sanity": _("Sanity"),
    "damage": _("Damage"),
    "horror": _("Horror"),
    "clues": _("Clues"),
    "resources": _("Resources"),
    "actions": _("Actions"),
    "eliminated": _("Eliminated"),
}
_ZONES = {
    "hand": _("Hand"),
    "deck": _("Deck"),
    "discard": _("Discard pile"),
    "assets": _("Assets in play"),
}
_ASSET = {
    "health": _("Health"),
    "sanity": _("Sanity"),
    "damage": _("Damage"),
    "horror": _("Horror"),
}
_ENEMY_ATTACK = {"damage": _("Damage dealt"), "horror": _("Horror dealt")}


def facts(game: Game) -> Iterator[Fact]:
    several_places = len(game.map.locations) > 1
    yield fact(_("Lead investigator"), game.lead, given=len(game.investigators) > 1)
    for investigator in game.investigators:
        located = several_places or len(game.investigators) > 1
        yield fact(_("Location"), investigator.at, given=located, of=investigator)
        yield from _investigator(investigator)
    for enemy in game.enemies:
        yield fact(_("Location"), enemy.at, given=several_places, of=enemy)
        engaged = game.engaged(enemy)
        yield fact(_("Engaged with"), engaged, given=bool(engaged), of=enemy)
        yield from describe(enemy, {"exhausted": _("Exhausted")})
        text = fact("", enemy.printed, given=bool(enemy.printed), of=enemy)
        yield from _printed(text, *describe(enemy, _ENEMY_ATTACK))
    for location in game.map.locations.values():
        yield from describe(location, {"shroud": _("Shroud"), "clues": _("Clues")})
    yield from _connections(game)
    yield from _cards(game)
    yield from _chaos(game)
    yield fact(_("Encounter discard pile"), game.encounter_discard, given=False)
    if test := game.last_test:
        outcome = _("succeeds by {margin}") if test.succeeded else _("fails by {margin}")
        if test.succeeded is not None:
            yield fact(_("Skill test"), say(outcome, margin=test.margin), given=False)


def _printed(*facts: Fact) -> Iterator[Fact]:
    return (replace(each, printed=True) for each in facts)


def _investigator(investigator: Investigator) -> Iterator[Fact]:
    yield from describe(investigator, _INVESTIGATOR)
    if "elder_sign" in investigator.given:
        effect = _token_effect(as_effect(investigator.elder_sign))
        yield fact(_("Elder sign"), effect, given=True, of=investigator)
    for zone, label in _ZONES.items():
        cards = getattr(investigator, zone)
        yield fact(label, cards, given=bool(cards) or zone in investigator.given, of=investigator)


def _connections(game: Game) -> Iterator[Fact]:
    links = game.map.links
    two_way = [(a, b) for seat, (a, b) in enumerate(links) if (b, a) in links[seat:]]
    for label, arrow, pairs in (
        (_("Connections"), "{a} \u21c4 {b}", two_way),
        (_("One-way connections"), "{a} → {b}", [(a, b) for a, b in links if (b, a) not in links]),
        (_("Blocked to enemies"), "{a} \u21c4 {b}", game.map.blocked[::2]),
    ):
        yield fact(label, [say(arrow, a=a, b=b) for a, b in pairs], given=bool(pairs))


def _cards(game: Game) -> Iterator[Fact]:
    """What is printed on each card in a hand or in play, once for each title."""
    titles: dict[str, Card] = {}
    for investigator in game.investigators:
        for card in investigator.hand + investigator.assets:
            if titles.setdefault(card.name, card) is card:
                icons = bool(card.icons) and card in investigator.hand
                yield from _printed(
                    fact("", card.kind, given=True, of=card),
                    fact(_("Icons"), card.icons, given=icons, of=card),
                    fact("", say(card.text), given=bool(card.text), of=card),
                )
        for card in investigator.assets:
            yield from describe(card, _ASSET)
            sealed = say("{tokens:+}", tokens=card.sealed)
            yield fact(_("Sealed tokens"), sealed, given=bool(card.sealed), of=card)


def _chaos(game: Game) -> Iterator[Fact]:
    bag = game.bag + (game.test.tokens if game.test else [])
    tokens = [
        say(
            "{token:+} \u00d7{copies}" if copies > 1 else "{token:+}",
            token=token,
            copies=copies,
        )
        for token in sorted(
            set(bag), key=lambda each: (1, each) if isinstance(each, str) else (0, -each)
        )
        if (copies := bag.count(token))
    ]
    yield fact(_("Chaos bag"), tokens, given="bag" in game.given)
    for symbol, effect in game.symbols.items():
        yield Fact(say(_("Token: {symbol}"), symbol=symbol), _token_effect(effect), given=True)


def _token_effect(effect: TokenEffect) -> tuple[Message, ...]:
    parts = [say("{token:+}", token=effect.modifier)]
    if effect.reveal_another:
        parts.append(say(_("reveal another token")))
    return (*parts, say(effect.text)) if effect.text else tuple(parts)
