"""Practice assets that matter while an enemy attacks."""

from arkham_rules_core.card_game.effects.travel import move_to
from arkham_rules_core.card_game.state.abilities import Ability
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.language.messages import _


def leather_apron() -> Card:
    return Card("leather-apron", "asset", cost=1, slots=["body"], health=2)


def _attacker_is_ready(game: Game, you: Investigator) -> bool:
    return any(enemy is game.event.subject and not enemy.exhausted for enemy in game.enemies)


def _entangle(game: Game, you: Investigator) -> None:
    enemy = game.event.subject
    assert isinstance(enemy, Enemy)
    enemy.exhausted = True
    game.record(
        "exhausted-enemies",
        _("{enemy:the} then exhausts."),
        enemy=enemy,
        joins=True,
        is_a="exhausts",
    )


def fishing_net() -> Card:
    text = _("Reaction: after an enemy attacks you, exhaust that enemy.")
    ability = Ability("enemy-attacks", _entangle, changes=_attacker_is_ready)
    return Card("fishing-net", "asset", cost=2, text=text, abilities=[ability])


def _victim_is_next_door(game: Game, you: Investigator) -> bool:
    victim = game.event.investigator
    return victim is not None and (you.at, victim.at) in game.map.links


def _run_to_help(game: Game, you: Investigator) -> None:
    victim = game.event.investigator
    assert victim
    move_to(game, you, victim.at)


def stout_heart() -> Card:
    text = _("Reaction: after an enemy attacks someone at a connecting location, move there.")
    ability = Ability("enemy-attacks", _run_to_help, anyone=True, condition=_victim_is_next_door)
    return Card("stout-heart", "asset", cost=1, text=text, abilities=[ability])
