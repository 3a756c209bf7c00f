"""Damaging, defeating and evading enemies."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.cards import Drawable
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .guards import check_not_over
from .progress import add_doom, enforce_objective
from .scaling import explain_per_investigator
from .timing import happen
from .zones import land, put_away, return_swarm_card


def check_enemy(game: Game, enemy: Enemy) -> None:
    check_not_over(game)
    if not isinstance(enemy, Enemy):
        raise ValueError(f"Pass the Enemy that the Game was given, not {enemy!r}.")
    if enemy not in game.enemies:
        raise IllegalMove("defeating-enemies", _("{card:the} is not in play."), card=enemy)


@checked
def damage_enemy(game: Game, enemy: Enemy, amount: int, *, by: Investigator | None = None) -> None:
    check_enemy(game, enemy)
    happen(game, Event("enemy-damaged", by, enemy), lambda: _wound(game, enemy, amount, by))


def _wound(game: Game, enemy: Enemy, amount: int, by: Investigator | None) -> None:
    if enemy not in game.enemies:
        return
    health = game.health_of(enemy)
    explain_per_investigator(game, enemy.health, enemy.per_investigator)
    if amount := _wound_swarm(game, enemy, amount, by.name if by else game.lead):
        enemy.wounds += amount
        game.record(
            "defeating-enemies",
            _("{enemy:the} takes {counted}, and has now lost {wounds} of its {health} health."),
            enemy=enemy,
            amount=amount,
            wounds=enemy.wounds,
            health=health,
            counted=amounts.damage(amount),
            joins=True,
        )
    if enemy.wounds >= health and enemy.swarm:
        game.record("swarming", _("The host cannot be defeated while it has swarm cards."))
    elif enemy.wounds >= health:
        happen(game, Event("enemy-defeated", by, enemy), lambda: _defeat(game, enemy))
        enforce_objective(game)


def _wound_swarm(game: Game, enemy: Enemy, amount: int, who: str) -> int:
    """Return what is left for the host."""
    while amount and enemy.swarm:
        prompt = _("Does the damage go to a swarm card, or to the host?")
        if (
            game.choose("swarm", ["swarm-card", "host"], prompt, who=who, why_not="swarming")
            == "host"
        ):
            break
        taken = min(amount, max(1, game.health_of(enemy) - enemy.swarm_wounds))
        amount, enemy.swarm_wounds = amount - taken, enemy.swarm_wounds + taken
        game.record(
            "swarming",
            _("A swarm card takes {counted}."),
            amount=taken,
            counted=amounts.damage(taken),
        )
        if enemy.swarm_wounds >= game.health_of(enemy):
            return_swarm_card(game, enemy)
            game.record(
                "swarming", _("It is defeated, and goes under its owner's deck."), joins=True
            )
    return amount


def _defeat(game: Game, enemy: Enemy) -> None:
    if enemy not in game.enemies:
        return
    game.record("defeating-enemies", _("{enemy:the} is defeated."), enemy=enemy)
    for attachment in [card for card in enemy.attachments if card.victory]:
        dispose_of(game, attachment)
    dispose_of(game, enemy)
    if enemy.doomed and game.ruleset == "classic":
        game.record("doomed", _("The classic rules do not have the {name} keyword."), name="doomed")
    elif enemy.doomed and game.agenda:
        game.record(
            "doomed", _("It is Doomed, so the agenda gains 1 doom, and can advance."), joins=True
        )
        add_doom(game, can_advance=True)


def dispose_of(game: Game, card: Drawable) -> None:
    """A defeated enemy, its attachment with victory points, or a treachery that has resolved."""
    if card.victory:
        land(game, card, game.victory_display)
        game.record("victory-display", _("{card:the} goes to the victory display."), card=card)
        return
    put_away(game, card)
    if card.owner:
        sentence = _("{card:the} goes to {owner:of} discard pile.")
    else:
        sentence = _("{card:the} goes to the encounter discard pile.")
    rule = "weaknesses" if card.owner else "card-types"
    game.record(rule, sentence, card=card, owner=card.owner, joins=True)


@checked
def evade_automatically(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    check_enemy(game, enemy)
    game.record("automatic-evasion", _("There is no test, so this is not a successful evasion."))
    shake_off(game, investigator, enemy)


def shake_off(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    def resolve() -> None:
        enemy.exhausted, enemy.engaged_with = True, None
        game.record(
            "evade-action",
            _("{enemy:the} exhausts, disengages, and stays where it is."),
            enemy=enemy,
            is_a="evaded",
        )

    if enemy in game.enemies:
        happen(game, Event("enemy-evaded", investigator, enemy), resolve)
