"""Step 3.3 of the enemy phase."""

from arkham_rules_core.card_game.effects.permission import objection
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.readings import ENEMY_CHANGES_HANDS, MASSIVE_ATTACK_ORDER
from arkham_rules_core.language.messages import _

from .single_attack import exhaust_after_attack, next_attacker, strike_with_swarm


def next_attacks(game: Game) -> None:
    """The next investigator in player order takes their enemies' attacks."""
    progress = game.progress
    massive = [enemy for enemy in game.enemies if game.value(enemy, "massive")]
    if progress.massive_seats is None:
        progress.massive_seats = {e: _seat(game, e) for e in massive if game.engaged(e)}
    investigator = progress.waiting.pop(0)
    _massive_attacks(game, [e for e in massive if progress.massive_seats.get(e) is investigator])
    for enemy in game.enemies_engaged_with(investigator):
        if enemy.exhausted:
            game.record(
                "exhausted-enemies",
                _("{enemy:the} is exhausted, so it does not attack."),
                enemy=enemy,
            )
    _attack_and_exhaust(game, investigator)
    if not progress.waiting:
        _massive_attacks(
            game, [e for e in game.enemies if game.value(e, "massive") and game.engaged(e)]
        )
        _late_attacks(game)


def _able(game: Game) -> list[Enemy]:
    return [enemy for enemy in game.enemies if not objection(game, enemy, "attack")]


def _attack_and_exhaust(game: Game, investigator: Investigator) -> None:
    def theirs() -> list[Enemy]:
        return [enemy for enemy in _able(game) if enemy.engaged_with == investigator.name]

    while enemy := next_attacker(game, investigator, theirs()):
        strike_with_swarm(game, enemy, investigator)
        exhaust_after_attack(game, enemy)


def _seat(game: Game, enemy: Enemy) -> Investigator | None:
    """Before whose attacks, in player order, a massive enemy makes all of its own."""
    reading, order = game.reading(MASSIVE_ATTACK_ORDER), game.progress.waiting
    if reading == "with-first-victim":
        return next(each for each in order if each in game.engaged(enemy))
    others = [each for each in game.enemies if each.engaged_with and not each.exhausted]
    if reading == "first" or not others:
        return order[0]
    options: list[Investigator | str] = [*order, "last"]
    prompt = _("Before which investigator’s attacks does {enemy:the} attack?")
    choice = game.choose("massive", options, prompt, who=game.lead, why_not="massive", enemy=enemy)
    game.record("massive", _("The lead investigator picks when {enemy:the} attacks."), enemy=enemy)
    return choice if isinstance(choice, Investigator) else None


def _massive_attacks(game: Game, enemies: list[Enemy]) -> None:
    next_enemy = _("Which enemy attacks next?")
    for enemy in game.in_chosen_order(
        "attack", enemies, next_enemy, who=game.lead, why_not="massive"
    ):
        done: list[Investigator] = []
        while enemy in _able(game) and not game.over:
            if not (left := [each for each in game.engaged(enemy) if each not in done]):
                break
            if not done:
                game.record(
                    "massive",
                    _("{enemy:the} is massive, so it attacks everyone at its location."),
                    enemy=enemy,
                )
            prompt = _("Who is attacked next?")
            done.append(
                next(game.in_chosen_order("victim", left, prompt, who=game.lead, why_not="massive"))
            )
            strike_with_swarm(game, enemy, done[-1])
        if done:
            exhaust_after_attack(game, enemy)


def _late_attacks(game: Game) -> None:
    """Enemies that a defeat handed to someone whose attacks were already done."""
    while not game.over:
        if not (late := [e for e in _able(game) if e.engaged_with and not e.exhausted]):
            return
        if game.reading(ENEMY_CHANGES_HANDS) == "waits":
            game.record(
                "enemy-phase",
                _("On this reading, it is too late for {late:the} to attack."),
                late=late,
                is_a="too-late",
            )
            return
        for investigator in game.player_order:
            _attack_and_exhaust(game, investigator)
