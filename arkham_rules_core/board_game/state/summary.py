"""The board game's state as facts that a page can show."""

from collections.abc import Iterator

from ...facts import Fact, describe, fact
from ...messages import _, say
from .board import LOCATIONS
from .game import Game

_TRACKS = {
    "doom": _("Doom tokens"),
    "doom_track": _("Length of the doom track"),
    "terror": _("Terror"),
    "allies": _("Allies in the deck"),
    "seals": _("Sealed"),
    "environment": _("Environment"),
    "rumor": _("Rumor"),
    "activity": _("Activity markers"),
    "awake": _("Ancient One awake"),
}
_INVESTIGATOR = {
    "at": _("Place"),
    "sneak": _("Sneak"),
    "stamina": _("Stamina"),
    "clues": _("Clues"),
    "retainer": _("Retainer"),
    "delayed": _("Delayed"),
    "explored": _("Explored marker"),
}


def facts(game: Game) -> Iterator[Fact]:
    given = game.given
    yield fact(_("Players"), game.players, given="players" in given)
    yield fact(_("Monsters in Arkham"), len(game.monsters), given="monsters" in given)
    yield fact(_("Monsters in the Outskirts"), len(game.outskirts), given="outskirts" in given)
    if not game.cup:
        yield fact(_("Monsters in the cup"), 0, given=True)
    if not game.gate_pile + game.under_gate_pile:
        yield fact(_("Gate markers left"), 0, given=True)
    yield fact(_("Open gates"), game.gates, given="gates" in given)
    yield from describe(game, _TRACKS, named=False)
    yield fact(_("Closed"), game.closed, given=bool(game.closed))
    for at in LOCATIONS:
        yield Fact(say(_("Clues at {at}"), at=at), game.clues[at], given=bool(game.clues[at]))
    for investigator in game.investigators:
        yield from describe(investigator, _INVESTIGATOR)
        cards = [
            say(_("{card} (Sneak {sneak:+})"), card=card, sneak=card.sneak)
            if card.sneak
            else say(_("{card} ({kind})"), card=card, kind=card.kind)
            for card in investigator.cards
        ]
        yield fact(_("Cards"), cards, given=bool(cards), of=investigator)
    for monster in game.monsters + game.outskirts + game.cup:
        if monster.given:
            yield fact(_("Place"), monster.at, given=True, of=monster)
            yield fact(_("Border"), f"{monster.movement}-border", given=True, of=monster)
            yield fact(_("Symbol"), monster.symbol, given=True, of=monster)
