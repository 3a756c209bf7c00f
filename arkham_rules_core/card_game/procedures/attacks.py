"""Enemy attacks: by opportunity, and at step 3.3 of the enemy phase."""

from ...messages import _
from ..effects.harm import deal
from ..effects.timing import player_window
from ..state.enemies import Enemy
from ..state.game import Game
from ..state.investigators import Investigator
from ..state.readings import ENEMY_CHANGES_HANDS, MASSIVE_ATTACK_ORDER


def attacks_of_opportunity(game: Game, investigator: Investigator) -> None:
    done: list[Enemy] = []
    while enemy := _next_attacker(game, investigator, besides=done):
        done.append(enemy)
        game.record(
            "attacks-of-opportunity",
            _("The action provokes {enemy}, which stays ready."),
            enemy=enemy,
        )
        _attack(game, enemy, investigator)


def phase_attacks(game: Game) -> None:
    """Each investigator in player order takes their enemies' attacks, with a window between."""
    order = game.player_order
    massive = [enemy for enemy in game.enemies if enemy.massive]
    player_window(game)
    seats = {enemy: _seat(game, enemy, order) for enemy in massive if game.engaged(enemy)}
    for seat, investigator in enumerate(order):
        _massive_attacks(game, [enemy for enemy in seats if seats[enemy] == seat])
        _take_attacks(game, investigator, besides=massive)
        if seat + 1 < len(order):
            player_window(game)
    _massive_attacks(game, [enemy for enemy in massive if game.engaged(enemy)])
    _late_attacks(game)
    player_window(game)


def _attack(game: Game, enemy: Enemy, investigator: Investigator) -> None:
    game.record(
        "enemy-attack", _("{enemy} attacks {investigator}."), enemy=enemy, investigator=investigator
    )
    deal(game, investigator, damage=enemy.damage, horror=enemy.horror)


def _next_attacker(game: Game, investigator: Investigator, besides: list[Enemy]) -> Enemy | None:
    engaged = game.enemies_engaged_with(investigator)
    ready = [enemy for enemy in engaged if not enemy.exhausted and enemy not in besides]
    prompt = _("Which enemy attacks next?")
    order = game.in_chosen_order(
        "attack", ready, prompt, who=investigator.name, why_not="enemy-phase"
    )
    return next(order, None)


def _take_attacks(game: Game, investigator: Investigator, besides: list[Enemy]) -> None:
    for enemy in game.enemies_engaged_with(investigator):
        if enemy.exhausted:
            game.record(
                "exhausted-enemies", _("{enemy} is exhausted, and does not attack."), enemy=enemy
            )
    _attack_and_exhaust(game, investigator, besides)


def _attack_and_exhaust(game: Game, investigator: Investigator, besides: list[Enemy]) -> None:
    while enemy := _next_attacker(game, investigator, besides):
        _attack(game, enemy, investigator)
        _exhaust(game, enemy)


def _exhaust(game: Game, enemy: Enemy) -> None:
    enemy.exhausted = True
    game.record("exhausting-after-an-attack", _("{enemy} exhausts."), enemy=enemy)


def _seat(game: Game, enemy: Enemy, order: list[Investigator]) -> int:
    """Before whose attacks, in player order, a massive enemy makes all of its own."""
    reading = game.table.reading(MASSIVE_ATTACK_ORDER)
    if reading == "with-first-victim":
        return order.index(game.engaged(enemy)[0])
    others = [each for each in game.enemies if each.engaged_with and not each.exhausted]
    if reading == "first" or not others:
        return 0
    options = [*(each.name for each in order), "last"]
    prompt = _("{enemy} attacks before the attacks on which investigator?")
    choice = game.choose("massive", options, prompt, who=game.lead, why_not="massive", enemy=enemy)
    game.record("massive", _("The lead investigator picks when {enemy} attacks."), enemy=enemy)
    return options.index(choice)


def _massive_attacks(game: Game, enemies: list[Enemy]) -> None:
    next_enemy = _("Which enemy attacks next?")
    for enemy in game.in_chosen_order(
        "attack", enemies, next_enemy, who=game.lead, why_not="massive"
    ):
        done: list[Investigator] = []
        while left := [each for each in game.engaged(enemy) if each not in done]:
            if not done:
                game.record(
                    "massive", _("{enemy} is massive: it attacks everyone there."), enemy=enemy
                )
            prompt = _("Who is attacked next?")
            done.append(
                next(game.in_chosen_order("victim", left, prompt, who=game.lead, why_not="massive"))
            )
            _attack(game, enemy, done[-1])
        if done:
            _exhaust(game, enemy)


def _late_attacks(game: Game) -> None:
    """Enemies that a defeat handed to someone whose attacks were already done."""
    while late := [enemy for enemy in game.enemies if enemy.engaged_with and not enemy.exhausted]:
        if game.table.reading(ENEMY_CHANGES_HANDS) == "waits":
            game.record("enemy-phase", _("On this reading, too late to attack: {late}."), late=late)
            return
        for investigator in game.player_order:
            _attack_and_exhaust(game, investigator, besides=[])
