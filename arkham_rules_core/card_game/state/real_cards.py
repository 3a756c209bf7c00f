"""What a narration needs to know about the cards that come from the user's own data."""

from collections.abc import Mapping

from .cards import Printed
from .game import Game


def printed_names(game: Game) -> dict[str, Mapping[str, str]]:
    return {name: each for card in every_card(game) for name, each in card.names.items()}


def every_card(game: Game) -> list[Printed]:
    cards: list[Printed] = [*game.investigators, *game.in_play]
    cards += [card for each in game.investigators for zone in each.zones for card in zone]
    cards += [card for enemy in game.enemies for card in enemy.swarm]
    cards += [*game.encounter_deck, *game.encounter_discard, *game.victory_display]
    return [*cards, *game.set_aside, *game.limbo, *game.removed]
