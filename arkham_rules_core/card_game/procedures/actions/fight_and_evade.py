"""Fighting and evading."""

from arkham_rules_core.card_game.effects.enemy_harm import check_enemy, damage_enemy, shake_off
from arkham_rules_core.card_game.effects.guards import check_in_play, is_out
from arkham_rules_core.card_game.effects.harm import deal
from arkham_rules_core.card_game.procedures.enemies.single_attack import flee_if_elusive, strike
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import (
    check_bag,
    start_test,
)
from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.current_test import SkillTest
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.readings import (
    ALERT_WHILE_EXHAUSTED,
    DAMAGE_OF_A_MISS,
    ELUSIVE_AND_RETALIATE,
)
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .action_steps import Action, take


@checked
def fight(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    """Spend an action to test combat against an enemy's fight value, for 1 damage."""
    take(game, investigator, fighting(game, investigator, enemy))


@checked
def evade(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    """Spend an action to test agility against an engaged enemy's evade value."""
    take(game, investigator, evading(game, investigator, enemy))


def fighting(game: Game, investigator: Investigator, enemy: Enemy) -> Action:
    check_in_play(game, investigator)
    check_enemy(game, enemy)
    check_bag(game)
    _check_target(game, investigator, enemy)
    return Action(["fight"], lambda: _attack(game, investigator, enemy, 0, 0))


def _check_target(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    if enemy.at != investigator.at:
        raise IllegalMove("fight-action", _("{enemy:the} is not at this location."), enemy=enemy)
    if enemy.aloof and not game.engaged(enemy):
        raise IllegalMove(
            "aloof", _("{enemy:the} is aloof and unengaged, so it cannot be attacked."), enemy=enemy
        )


def can_attack(game: Game, investigator: Investigator) -> bool:
    return any(not e.aloof or game.engaged(e) for e in game.enemies_at(investigator.at))


@checked
def perform_attack(
    game: Game, investigator: Investigator, *, combat: Signed = 0, damage: int = 0
) -> None:
    """What a card with the Fight designator does, with its bonuses."""
    if is_out(game, investigator) or not can_attack(game, investigator):
        return
    enemy = game.choose_allowed(
        "enemy",
        game.enemies_at(investigator.at),
        _("Which enemy?"),
        who=investigator.name,
        check=lambda each: _check_target(game, investigator, each),
        otherwise="fight-action",
    )
    _attack(game, investigator, enemy, combat, damage)


def _attack(game: Game, investigator: Investigator, enemy: Enemy, combat: int, bonus: int) -> None:
    test = SkillTest(investigator, "combat", lambda: enemy.fight)
    test.skill_modifiers.added = combat
    was_ready = not enemy.exhausted

    def hit(game: Game, you: Investigator) -> None:
        extra = sum(card.extra_damage for _who, card in test.committed if card.kind == "skill")
        if enemy in game.enemies:
            game.record(
                "fight-action",
                _("The attack deals {counted}."),
                total=1 + bonus + extra,
                is_a="damage",
                counted=amounts.damage(1 + bonus + extra),
            )
            damage_enemy(game, enemy, 1 + bonus + extra, by=you)

    def aftermath() -> None:
        flees_first = game.reading(ELUSIVE_AND_RETALIATE) == "flees"
        if was_ready and flees_first:
            flee_if_elusive(game, enemy)
        if enemy.retaliate and not test.succeeded and enemy in game.enemies:
            _hit_back(game, enemy, investigator, "retaliate", may=not enemy.exhausted)
        if was_ready and not flees_first:
            flee_if_elusive(game, enemy)

    test.on_success, test.aftermath = hit, aftermath
    test.on_failure = lambda game, you: _miss(game, you, enemy, bonus)
    game.record(
        "fight-action",
        _("{investigator} attacks {enemy:the}."),
        investigator=investigator,
        enemy=enemy,
        joins=True,
    )
    start_test(game, test)


def _miss(game: Game, investigator: Investigator, enemy: Enemy, bonus: int) -> None:
    others = [each for each in game.engaged(enemy) if each is not investigator]
    if others and enemy.massive:
        game.record("massive", _("Missing a massive enemy hurts nobody."))
    elif others and enemy in game.enemies:
        damage = 1 + bonus if game.reading(DAMAGE_OF_A_MISS) == "with-weapon" else 1
        game.record(
            "missing-an-attack",
            _("The attack misses {enemy:the}, and hits {investigator} instead."),
            enemy=enemy,
            investigator=others[0],
            is_a="hits-another",
        )
        deal(game, others[0], damage=damage)
    else:
        game.record("missing-an-attack", _("The attack misses."))


def _hit_back(game: Game, enemy: Enemy, victim: Investigator, keyword: str, *, may: bool) -> None:
    if may:
        game.record(
            keyword,
            _("{enemy:the} has {keyword}, so it strikes back."),
            enemy=enemy,
            keyword=keyword,
            is_a="attacks",
        )
        strike(game, enemy, victim)
    else:
        game.record(keyword, _("{enemy:the} is exhausted, so it does not attack."), enemy=enemy)


def evading(game: Game, investigator: Investigator, enemy: Enemy) -> Action:
    check_in_play(game, investigator)
    check_enemy(game, enemy)
    check_bag(game)
    if investigator not in game.engaged(enemy):
        raise IllegalMove("evade-action", _("{enemy:the} is not engaged with you."), enemy=enemy)
    test = SkillTest(investigator, "agility", lambda: enemy.evade)

    def aftermath() -> None:
        if enemy.alert and not test.succeeded and enemy in game.enemies:
            may = not enemy.exhausted or game.reading(ALERT_WHILE_EXHAUSTED) == "attacks"
            was_ready = not enemy.exhausted
            _hit_back(game, enemy, investigator, "alert", may=may)
            if was_ready:
                flee_if_elusive(game, enemy)

    def attempt() -> None:
        game.record(
            "evade-action",
            _("{investigator} tries to evade {enemy:the}."),
            investigator=investigator,
            enemy=enemy,
            joins=True,
        )
        start_test(game, test)

    test.on_success, test.aftermath = lambda game, you: shake_off(game, you, enemy), aftermath
    return Action(["evade"], attempt)
