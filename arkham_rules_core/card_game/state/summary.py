"""The card game's state as facts that a page can show."""

from collections.abc import Iterator, Sequence

from arkham_rules_core.engine.facts import Fact, describe, fact
from arkham_rules_core.language.messages import Message, _, say

from .card_faces import card_facts
from .cards import Printed
from .game import Game
from .investigators import Investigator
from .real_cards import unapplied_facts
from .tokens import TokenEffect, as_effect

_MOST_NAMED = 10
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
    "additional_actions": _("Additional actions"),
    "physical_trauma": _("Physical trauma"),
    "mental_trauma": _("Mental trauma"),
    "experience": _("Experience"),
    "deck_size": _("Deck size"),
    "eliminated": _("Eliminated"),
}
_ZONES = {
    "hand": _("Hand"),
    "deck": _("Deck"),
    "discard": _("Discard pile"),
    "assets": _("Assets in play"),
    "threats": _("Threat area"),
}
_PILES = {
    "encounter_deck": _("Encounter deck"),
    "encounter_discard": _("Encounter discard pile"),
    "victory_display": _("Victory display"),
}
_STORY = {
    "campaign": _("In a campaign"),
    "resolution": _("Resolution"),
    "campaign_log": _("Campaign log"),
    "remembered": _("Remembered"),
}


def facts(game: Game) -> Iterator[Fact]:
    several_places = len(game.map.locations) > 1
    if "phase" in game.given:
        yield Fact(say(_("Phase")), game.phase, given=True, printed=True)
    yield from describe(game, _STORY, named=False)
    yield fact(_("Lead investigator"), game.lead, given=len(game.investigators) > 1)
    for investigator in game.investigators:
        located = several_places or len(game.investigators) > 1
        yield fact(_("Location"), investigator.at, given=located, of=investigator)
        yield from _investigator(investigator)
    for enemy in game.enemies:
        yield fact(_("Location"), enemy.at, given=several_places, of=enemy)
        engaged = game.engaged(enemy)
        yield fact(_("Engaged with"), engaged, given=bool(engaged), of=enemy)
    yield fact(_("Act"), game.act, given=bool(game.act))
    yield fact(_("Agenda"), game.agenda, given=bool(game.agenda))
    yield from card_facts(game)
    yield from _connections(game)
    for name, label in _PILES.items():
        yield fact(label, _pile(cards := getattr(game, name)), given=bool(cards))
    yield from _chaos(game)
    yield from unapplied_facts(game)
    if test := game.last_test:
        outcome = _("succeeds by {margin}") if test.succeeded else _("fails by {margin}")
        if test.succeeded is not None:
            yield fact(_("Skill test"), say(outcome, margin=test.margin), given=False)


def _pile(cards: Sequence[Printed]) -> object:
    """A long pile is only counted, and copies are grouped."""
    names = [card.name for card in cards]
    if len(titles := dict.fromkeys(names)) > _MOST_NAMED:
        return len(cards)
    return [
        say("{card} \u00d7{copies}", card=name, copies=copies) if copies > 1 else name
        for name in titles
        if (copies := names.count(name))
    ]


def _investigator(investigator: Investigator) -> Iterator[Fact]:
    yield from describe(investigator, _INVESTIGATOR)
    if "elder_sign" in investigator.given and investigator.elder_sign is not None:
        effect = _token_effect(as_effect(investigator.elder_sign))
        yield fact(_("Elder sign"), effect, given=True, of=investigator)
    if "options" in investigator.given:
        options = [
            say(_("{name} up to level {level}"), name=name, level=level)
            for name, level in investigator.options.items()
        ]
        yield fact(_("Deckbuilding options"), options, given=True, of=investigator)
    for zone, label in _ZONES.items():
        cards = getattr(investigator, zone) + investigator.under_deck * (zone == "deck")
        given = bool(cards) or zone in investigator.given
        yield fact(label, _pile(cards), given=given, of=investigator)


def _connections(game: Game) -> Iterator[Fact]:
    links = game.map.links
    two_way = [(a, b) for seat, (a, b) in enumerate(links) if (b, a) in links[seat:]]
    for label, arrow, pairs in (
        (_("Connections"), "{a} \u21c4 {b}", two_way),
        (_("One-way connections"), "{a} → {b}", [(a, b) for a, b in links if (b, a) not in links]),
        (_("Blocked to enemies"), "{a} \u21c4 {b}", game.map.blocked[::2]),
    ):
        yield fact(label, [say(arrow, a=a, b=b) for a, b in pairs], given=bool(pairs))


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
