"""What a narration needs to know about the cards that come from the user's own data."""

from collections.abc import Iterator, Mapping

from arkham_rules_core.engine.facts import Fact
from arkham_rules_core.language.messages import _, say

from .cards import Printed
from .game import Game


def printed_names(game: Game) -> dict[str, Mapping[str, str]]:
    return {name: each for card in _every_card(game) for name, each in card.names.items()}


def unapplied_facts(game: Game) -> Iterator[Fact]:
    """One for all the copies of a card. A card that arrives later is flagged in the result."""
    flagged = {(card.name, card.code): card for card in _every_card(game) if card.unapplied}
    for card in flagged.values():
        title = say("{card} ({code})", card=card, code=say(card.code)) if card.code else card
        label = say(_("Text not applied, {card}"), card=title)
        yield Fact(label, say(" ".join(card.unapplied)), given=True)


def _every_card(game: Game) -> list[Printed]:
    cards: list[Printed] = [*game.investigators, *game.in_play]
    cards += [card for each in game.investigators for zone in each.zones for card in zone]
    cards += [card for enemy in game.enemies for card in enemy.swarm]
    cards += [*game.encounter_deck, *game.encounter_discard, *game.victory_display]
    return [*cards, *game.set_aside, *game.limbo, *game.removed]
