"""The actions that need no card and no attack: draw, resource, move, investigate, engage."""

from functools import partial

from arkham_rules_core.card_game.effects.additional_costs import pays_midway
from arkham_rules_core.card_game.effects.enemy_harm import check_enemy
from arkham_rules_core.card_game.effects.engagement import engage_enemy
from arkham_rules_core.card_game.effects.gains import gain_resources
from arkham_rules_core.card_game.effects.guards import check_in_play, is_out
from arkham_rules_core.card_game.effects.permission import barrier, may
from arkham_rules_core.card_game.effects.timing import run_effect
from arkham_rules_core.card_game.effects.travel import go
from arkham_rules_core.card_game.procedures.decks.player_deck import draw_cards
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import (
    check_bag,
    start_test,
)
from arkham_rules_core.card_game.state.abilities import SKILLS
from arkham_rules_core.card_game.state.current_test import SkillTest
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.card_game.state.readings import ENGAGING_A_MASSIVE_ENEMY
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.names import known

from .action_steps import Action, take


@checked
def draw(game: Game, investigator: Investigator) -> None:
    """Spend an action to draw a card."""
    take(game, investigator, drawing(game, investigator))


@checked
def take_resource(game: Game, investigator: Investigator) -> None:
    """Spend an action to gain a resource."""
    take(game, investigator, earning(game, investigator))


@checked
def investigate(game: Game, investigator: Investigator) -> None:
    """Spend an action to test intellect against the location's shroud, for a clue."""
    take(game, investigator, investigating(game, investigator))


@checked
def move(game: Game, investigator: Investigator, to: str) -> None:
    """Spend an action to follow one connection."""
    take(game, investigator, moving(game, investigator, to))


@checked
def engage(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    """Spend an action to take an enemy into the investigator's threat area."""
    take(game, investigator, engaging(game, investigator, enemy))


def drawing(game: Game, investigator: Investigator) -> Action:
    def effect() -> None:
        game.record("draw-action", _("The action draws the top card of the deck."), quiet=True)
        draw_cards(game, investigator)

    return Action(["draw"], effect)


def earning(game: Game, investigator: Investigator) -> Action:
    return Action(["resource"], lambda: gain_resources(game, investigator))


def investigating(game: Game, investigator: Investigator) -> Action:
    check_bag(game)
    return Action(["investigate"], lambda: _investigate(game, investigator, "intellect", 0))


@checked
def perform_investigation(
    game: Game, investigator: Investigator, *, skill: str = "intellect", bonus: Signed = 0
) -> None:
    """What a card with the Investigate designator does, with its skill and a bonus to it."""
    known("skill", skill, SKILLS)
    able = not is_out(game, investigator) and may(game, investigator, "investigate")
    if able and pays_midway(game, investigator, "investigate"):
        _investigate(game, investigator, skill, bonus)


def _investigate(game: Game, investigator: Investigator, skill: str, bonus: int) -> None:
    if is_out(game, investigator) or not may(game, investigator, "investigate"):
        return
    location = game.map[game.where(investigator)]
    shroud = partial(game.value, location, "shroud")
    test = SkillTest(investigator, skill, shroud, location.name, action="investigate")
    test.skill_modifiers.added = bonus
    test.aftermath = partial(haunt, game, test, location)
    start_test(game, test)


def haunt(game: Game, test: SkillTest, location: Location) -> None:
    if location.haunted and not test.succeeded and not game.is_blank(location):
        sentence = (
            _("{at:the} is haunted, and reads: “{text}”")
            if location.text
            else _("{at:the} is haunted, so its ability resolves.")
        )
        game.record("haunted", sentence, at=location, text=say(location.text or ""))
        run_effect(game, location, location.haunted, test.investigator)


def moving(game: Game, investigator: Investigator, to: str) -> Action:
    check_in_play(game, investigator)
    if game.map.check(to) not in game.current_map.ways_from(investigator.at):
        raise IllegalMove(
            "move-action",
            _("No connection leads from {at:the} to {to:the}."),
            at=investigator.at,
            to=to,
        )
    if stopped := barrier(game, investigator, investigator.at, to):
        raise stopped
    return Action(["move"], lambda: go(game, investigator, to))


def engaging(game: Game, investigator: Investigator, enemy: Enemy) -> Action:
    check_in_play(game, investigator)
    check_enemy(game, enemy)
    if enemy.at != game.where(investigator):
        raise IllegalMove("engage-action", _("{enemy:the} is not at this location."), enemy=enemy)
    if investigator in game.engaged(enemy):
        raise IllegalMove(
            "engage-action",
            _("{enemy:the} is already engaged with {investigator}."),
            enemy=enemy,
            investigator=investigator,
        )
    if game.value(enemy, "massive") and game.reading(ENGAGING_A_MASSIVE_ENEMY) == "illegal":
        raise IllegalMove("massive", _("A massive enemy never enters a threat area."))

    def take_it() -> None:
        if enemy in game.enemies_at(game.where(investigator)):
            engage_enemy(game, investigator, enemy)

    return Action(["engage"], take_it)
