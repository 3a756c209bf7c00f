"""A single enemy attack, attacks of opportunity, and an elusive enemy's flight."""

from arkham_rules_core.card_game.effects.enemy_harm import check_enemy
from arkham_rules_core.card_game.effects.guards import is_out
from arkham_rules_core.card_game.effects.harm import deal
from arkham_rules_core.card_game.effects.timing import happen
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


@checked
def enemy_attacks(
    game: Game, enemy: Enemy, investigator: Investigator, *, as_in_enemy_phase: bool = False
) -> None:
    """An attack that a card causes. Only one made as in the enemy phase exhausts the enemy."""
    check_enemy(game, enemy)
    strike_and_flee(game, enemy, investigator)
    if as_in_enemy_phase:
        exhaust_after_attack(game, enemy)


def exhaust_after_attack(game: Game, enemy: Enemy) -> None:
    if enemy in game.enemies and not (enemy.exhausted or game.over):
        enemy.exhausted = True
        game.record(
            "exhausting-after-an-attack", _("{enemy:the} then exhausts."), enemy=enemy, joins=True
        )


def strike_and_flee(game: Game, enemy: Enemy, investigator: Investigator) -> None:
    was_ready = not enemy.exhausted
    strike(game, enemy, investigator)
    if was_ready:
        flee_if_elusive(game, enemy)


def strike(game: Game, enemy: Enemy, investigator: Investigator) -> None:
    def resolve() -> None:
        deal(game, investigator, damage=enemy.damage, horror=enemy.horror)

    if not is_out(game, investigator):
        game.record(
            "enemy-attack",
            _("{enemy:the} attacks {investigator}."),
            enemy=enemy,
            investigator=investigator,
            is_a="attack",
            joins=game.action_in_progress,
        )
        happen(game, Event("enemy-attacks", investigator, enemy), resolve)


def strike_with_swarm(game: Game, enemy: Enemy, investigator: Investigator) -> None:
    strike_and_flee(game, enemy, investigator)
    for card in list(enemy.swarm):
        if card in enemy.swarm and not (investigator.eliminated or game.over or enemy.exhausted):
            game.record("swarming", _("A swarm card attacks as one more copy."))
            strike_and_flee(game, enemy, investigator)


def flee_if_elusive(game: Game, enemy: Enemy) -> None:
    """The enemy was ready when an attack by it or on it began."""
    if not enemy.elusive or enemy not in game.enemies or game.over:
        return
    ways = [to for at, to in game.map.links if at == enemy.at and (at, to) not in game.map.blocked]
    start = enemy.at
    if ways:
        empty = [to for to in ways if not game.investigators_at(to)]
        prompt = _("Which way does {enemy:the} go?")
        enemy.at = game.choose(
            "route", empty or ways, prompt, who=game.lead, why_not="elusive", enemy=enemy
        )
    enemy.engaged_with, enemy.exhausted = None, True
    game.record(
        "elusive",
        _("{enemy:the} is elusive, so it disengages, ends up {end:at}, and exhausts."),
        enemy=enemy,
        path=(start, enemy.at),
    )


def next_attacker(game: Game, investigator: Investigator, enemies: list[Enemy]) -> Enemy | None:
    if investigator.eliminated or game.over:
        return None
    ready = [enemy for enemy in enemies if not enemy.exhausted]
    prompt = _("Which enemy attacks next?")
    if not ready[1:]:
        return next(iter(ready), None)
    return game.choose(
        "attack",
        ready,
        prompt,
        who=investigator.name,
        why_not=lambda _enemy: IllegalMove(
            "enemy-phase", _("Only the enemies engaged with this investigator attack now.")
        ),
    )


def attacks_of_opportunity(game: Game, investigator: Investigator) -> None:
    as_if = game.enemies_at(game.as_if_at) if game.as_if_at else []
    if as_if and game.ruleset == "2026":
        game.record("as-if", _("Attacks of opportunity use the real state of the game."))
        as_if = []
    elif as_if:
        game.record("as-if", _("The “as if” already covers attacks of opportunity."))
    done: list[Enemy] = []
    while True:
        engaged = [e for e in game.enemies if e in as_if or investigator in game.engaged(e)]
        if not (enemy := next_attacker(game, investigator, [e for e in engaged if e not in done])):
            return
        done.append(enemy)
        game.record(
            "attacks-of-opportunity",
            _("The action provokes an attack of opportunity from {enemy:the}.")
            if enemy.elusive
            else _(
                "The action provokes an attack of opportunity from {enemy:the}, which stays ready."
            ),
            enemy=enemy,
        )
        strike_with_swarm(game, enemy, investigator)
