"""Puts everyone at a location, and refuses a situation that no game could reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...messages import _
from ...names import check_distinct, known
from ...steps import IllegalMove
from .enemies import Enemy
from .tokens import TOKEN_LIMITS

if TYPE_CHECKING:
    from .game import Game


def finish_setup(game: Game) -> None:
    if not 1 <= len(game.investigators) <= 4:
        raise IllegalMove("lead-investigator", _("The game takes 1 to 4 investigators."))
    check_distinct("investigators", (each.name for each in game.investigators))
    for investigator in game.investigators:
        investigator.at = game.map.check(investigator.at or next(iter(game.map.locations)))
        if min(investigator.remaining_health, investigator.remaining_sanity) <= 0:
            raise IllegalMove(
                "defeat", _("{investigator} would already be defeated."), investigator=investigator
            )
    for enemy in game.enemies:
        _place(game, enemy)
    for token, limit in TOKEN_LIMITS.items():
        if game.tokens_in_use(token) > limit:
            raise IllegalMove(
                "token-limits", _("{token}: only {limit} exist."), token=token, limit=limit
            )


def check_instructions(game: Game, enemy: Enemy) -> None:
    for place in enemy.patrol:
        game.map.check(place)
    if enemy.prey and enemy.prey.only:
        known("investigator", enemy.prey.only, [each.name for each in game.investigators])


def _place(game: Game, enemy: Enemy) -> None:
    check_instructions(game, enemy)
    if enemy.engaged_with is None:
        enemy.at = game.map.check(enemy.at or next(iter(game.map.locations)))
        idle = enemy.exhausted or enemy.aloof or enemy.massive
        if not idle and enemy.notices(game.investigators_at(enemy.at)):
            raise IllegalMove("engagement", _("{enemy} would already have engaged."), enemy=enemy)
        return
    if enemy.massive:
        raise IllegalMove("massive", _("A massive enemy never enters a threat area."))
    places = {each.name: each.at for each in game.investigators}
    at = places[known("investigator", enemy.engaged_with, places)]
    if enemy.at not in ("", at):
        raise IllegalMove("threat-area", _("An engaged enemy is at its investigator's location."))
    enemy.at = at
