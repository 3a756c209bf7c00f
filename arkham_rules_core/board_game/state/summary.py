"""The board game's state as facts that a page can show."""

from collections.abc import Iterator

from arkham_rules_core.engine.facts import Fact, describe, fact
from arkham_rules_core.language.messages import Message, _, say

from .board import LOCATIONS, OUT_OF_PLAY
from .cards import Card, kind_name
from .game import Game
from .investigators import Investigator
from .monsters import Monster
from .skills import check_name

_MOST_CARDS_SHOWN = 4
_TRACKS = {
    "ancient_one": _("Ancient One"),
    "doom": _("Doom tokens"),
    "doom_track": _("Length of the doom track"),
    "terror": _("Terror"),
    "allies": _("Allies in the deck"),
    "seals": _("Sealed"),
    "environment": _("Environment"),
    "rumor": _("Rumor"),
    "activity": _("Activity markers"),
    "awake": _("Ancient One awake"),
    "successes": _("Successes carried over"),
    "defaulted_loans": _("Defaulted Bank Loans"),
    "elder_signs_used": _("Elder Signs used"),
    "box": _("In the box"),
    "outcome": _("Outcome"),
}
_CLUES_AT = {at: say(_("Clues at {at}"), at=at) for at in LOCATIONS}
_INVESTIGATOR = {
    "speed": _("Speed"),
    "sneak": _("Sneak"),
    "fight": _("Fight"),
    "will": _("Will"),
    "lore": _("Lore"),
    "luck": _("Luck"),
    "focus": _("Focus"),
    "sanity": _("Sanity"),
    "stamina": _("Stamina"),
    "money": _("Dollars"),
    "clues": _("Clues"),
    "blessed": _("Blessed"),
    "cursed": _("Cursed"),
    "retainer": _("Retainer"),
    "bank_loan": _("Bank Loan"),
    "defaulted": _("Has defaulted"),
    "lodge_member": _("Lodge member"),
    "deputy": _("Deputy"),
    "delayed": _("Delayed"),
    "explored": _("Explored marker"),
    "loses_next_turn": _("Loses the next turn"),
    "monster_trophies": _("Monster trophies"),
    "gate_trophies": _("Gate trophies"),
    "exhausted": _("Exhausted"),
}
_ONLY_IF_GIVEN = {
    "max_sanity": _("Maximum Sanity"),
    "max_stamina": _("Maximum Stamina"),
    "stops": _("Slider stops, from the left"),
}


def facts(game: Game) -> Iterator[Fact]:
    given = game.given
    yield fact(_("Players"), game.players, given="players" in given)
    yield fact(_("First player"), game.first_player, given="first_player" in given)
    if "phase" in given:
        yield Fact(say(_("Phase")), game.phase, given=True, printed=True)
    yield fact(_("Monsters in Arkham"), len(game.monsters), given="monsters" in given)
    yield fact(_("Monsters in the Outskirts"), len(game.outskirts), given="outskirts" in given)
    if not game.cup:
        yield fact(_("Monsters in the cup"), 0, given=True)
    if not game.gate_pile + game.under_gate_pile:
        yield fact(_("Gate markers left"), 0, given=True)
    gates = [say("{at} ({world})", at=at, world=world) for at, world in game.gates.items()]
    yield fact(_("Open gates"), gates if game.named_worlds else game.gates, given="gates" in given)
    yield from describe(game, _TRACKS, named=False)
    yield fact(_("Closed"), game.closed, given=bool(game.closed))
    for at, label in _CLUES_AT.items():
        yield Fact(label, game.clues[at], given=bool(game.clues[at]))
    for investigator in game.investigators:
        yield from _investigator(investigator)
    held = {card.name: card for each in game.investigators for card in each.cards}
    for number, card in enumerate(held.values(), start=1):
        for line in _card_lines(card):
            yield Fact(say(""), line, True, card.name, serial=-number, printed=True)
    if len(game.decks.gate) <= _MOST_CARDS_SHOWN and any(
        len(card.entries) > 1 for card in game.decks.gate
    ):
        yield from _gate_cards(game)
    for monster in game.monsters + game.outskirts + game.cup:
        if monster.given:
            yield fact(_("Place"), monster.at, given=True, of=monster)
            border = f"{game.marker(monster.name).movement}-border"
            yield fact(_("Border"), border, given=True, of=monster)
            yield fact(_("Symbol"), monster.symbol, given=True, of=monster)
            if game.table.script.names("combat") or game.table.script.names("horror"):
                yield from _marker_back(monster)


def _marker_back(monster: Monster) -> Iterator[Fact]:
    printed = monster.printed
    if printed.combat_rating is not None:
        combat = say(
            _("combat rating {rating:+}, damage {damage}, toughness {toughness}"),
            rating=printed.combat_rating,
            damage=printed.combat_damage,
            toughness=printed.toughness,
        )
        lines: list[Message | str] = [combat, *printed.abilities]
        for line in lines:
            yield Fact(say(""), line, True, monster.name, monster.serial, printed=True)


def _gate_cards(game: Game) -> Iterator[Fact]:
    for number, card in enumerate(game.decks.gate, start=1):
        for world, encounter in card.entries.items():
            line = say(_("{world}: {encounter}"), world=world, encounter=encounter)
            yield Fact(say(""), line, True, card.name, serial=-1000 - number, printed=True)


def _investigator(investigator: Investigator) -> Iterator[Fact]:
    yield fact(_("Place"), whereabouts(investigator), given=True, of=investigator)
    if investigator.at == OUT_OF_PLAY:
        return
    yield from describe(investigator, _INVESTIGATOR)
    for name, label in _ONLY_IF_GIVEN.items():
        value = getattr(investigator, name)
        yield fact(label, value, given=name in investigator.given, of=investigator)
    yield fact(_("Cards"), investigator.cards, given=bool(investigator.cards), of=investigator)


def whereabouts(investigator: Investigator) -> Message | str:
    if not investigator.in_other_world:
        return investigator.at
    area = _("{world}, first area") if investigator.area == 1 else _("{world}, second area")
    return say(area, world=investigator.at)


def _card_lines(card: Card) -> tuple[Message, ...]:
    """What is printed on a card, so far as the core applies it."""
    lines = [say("{kind}", kind=kind_name(card.kind))]
    for check, bonus in card.bonus.items():
        lines.append(say("{check} {bonus:+}", check=check_name(check), bonus=bonus))
    for label, number in (
        (_("Physical bonus {number:+}"), card.physical),
        (_("Magical bonus {number:+}"), card.magical),
        (_("against Undead {number:+}"), card.against_undead),
        (_("hands {number}"), card.hands),
        (_("casting modifier {number:+}"), card.casting_modifier),
        (_("Sanity cost {number}"), card.sanity_cost),
        (_("movement cost {number}"), card.movement_cost),
    ):
        if number:
            lines.append(say(label, number=number))
    return (*lines, say(card.text)) if card.text else tuple(lines)
