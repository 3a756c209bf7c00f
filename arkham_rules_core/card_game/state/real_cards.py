"""What a narration needs to know about the cards that come from the user's own data."""

from collections.abc import Mapping

from .cards import Printed
from .game import Game


def printed_names(game: Game) -> dict[str, Mapping[str, str]]:
    return {name: each for card in every_card(game) for name, each in card.names.items()}


def every_card(game: Game) -> list[Printed]:
    return [piece for piece in game.pieces() if isinstance(piece, Printed)]
