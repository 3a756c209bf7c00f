"""A single enemy attack, attacks of opportunity, and an elusive enemy's flight."""

from arkham_rules_core.card_game.effects.enemy_harm import check_enemy
from arkham_rules_core.card_game.effects.guards import is_out
from arkham_rules_core.card_game.effects.harm import deal
from arkham_rules_core.card_game.effects.permission import may, objection
from arkham_rules_core.card_game.effects.timing import aside, happen
from arkham_rules_core.card_game.effects.travel import is_blocked, relocate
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
            "exhausting-after-an-attack",
            _("{enemy:the} then exhausts."),
            enemy=enemy,
            joins=True,
            is_a="exhausts",
        )


def strike_and_flee(game: Game, enemy: Enemy, investigator: Investigator) -> None:
    was_ready = not enemy.exhausted
    if strike(game, enemy, investigator) and was_ready:
        flee_if_elusive(game, enemy)


def strike(game: Game, enemy: Enemy, investigator: Investigator) -> bool:
    """Say if the attack began, even if a card then cancelled it."""

    def resolve() -> None:
        damage, horror = game.value(enemy, "damage"), game.value(enemy, "horror")
        deal(game, investigator, damage=damage, horror=horror)

    if is_out(game, investigator) or not may(game, enemy, "attack"):
        return False
    game.record(
        "enemy-attack",
        _("{enemy:the} attacks {investigator}."),
        enemy=enemy,
        investigator=investigator,
        is_a="attack",
        joins=game.frame.in_action,
    )
    with game.within(source=enemy):
        happen(game, Event("enemy-attacks", investigator, enemy), resolve)
    return True


def strike_with_swarm(game: Game, enemy: Enemy, investigator: Investigator) -> None:
    strike_and_flee(game, enemy, investigator)
    for card in list(enemy.swarm):
        if card in enemy.swarm and not (investigator.eliminated or game.over or enemy.exhausted):
            game.record("swarming", _("A swarm card attacks as one more copy."))
            strike_and_flee(game, enemy, investigator)


def flee_if_elusive(game: Game, enemy: Enemy) -> None:
    """The enemy was ready when an attack by it or on it began."""
    if enemy not in game.enemies or game.over or not game.value(enemy, "elusive"):
        return

    def finish(path: tuple[str, str]) -> None:
        enemy.engaged_with, enemy.exhausted = None, True
        sentence = _("{enemy:the} is elusive, so it disengages, ends up {end:at}, and exhausts.")
        game.record("elusive", sentence, enemy=enemy, path=path)

    ways = game.current_map.ways_from(enemy.at)
    if ways := [to for to in ways if not is_blocked(game, enemy, enemy.at, to)]:
        options = [to for to in ways if not game.investigators_at(to)] or ways
        prompt = _("Which way does {enemy:the} go?")
        to = game.choose("route", options, prompt, who=game.lead, why_not="elusive", enemy=enemy)
        relocate(game, enemy, to, finish)
    else:
        finish((enemy.at, enemy.at))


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
    if (as_if := game.frame.as_if) and game.enemies_at(as_if[1]):
        game.record(
            "as-if",
            _("The “as if” already covers attacks of opportunity.")
            if game.rules.as_if_covers_other_effects
            else _("Attacks of opportunity go by where everyone really is."),
        )
    with game.within(aside(game), held=game.frame.held):
        _provoked_attacks(game, investigator)


def _provoked_attacks(game: Game, investigator: Investigator) -> None:
    done: list[Enemy] = []
    while True:
        engaged = game.enemies_engaged_with(investigator)
        engaged = [enemy for enemy in engaged if not objection(game, enemy, "attack")]
        if not (enemy := next_attacker(game, investigator, [e for e in engaged if e not in done])):
            return
        done.append(enemy)
        game.record(
            "attacks-of-opportunity",
            _("The action provokes an attack of opportunity from {enemy:the}.")
            if game.value(enemy, "elusive")
            else _(
                "The action provokes an attack of opportunity from {enemy:the}, which stays ready."
            ),
            enemy=enemy,
            is_a="provoked",
        )
        strike_with_swarm(game, enemy, investigator)
