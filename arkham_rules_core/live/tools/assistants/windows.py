"""A stand-in that makes the core stop at each player window."""

from arkham_rules_core.card_game import Ability, Card


def window_card(*more: Ability) -> Card:
    return Card("cards-in-play", "asset", abilities=[Ability("window", lambda *_: None), *more])
