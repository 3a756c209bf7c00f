"""Concealed enemies, the shadows, and the mini-cards that stand for them."""

from dataclasses import dataclass
from functools import partial

from arkham_rules_core.card_game.effects.guards import check_in_play, is_out
from arkham_rules_core.card_game.effects.timing import together
from arkham_rules_core.card_game.effects.zones import move_card
from arkham_rules_core.card_game.procedures.actions.action_steps import Action, take
from arkham_rules_core.card_game.procedures.actions.basic_actions import haunt
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import (
    check_bag,
    start_test,
)
from arkham_rules_core.card_game.state.cards import Marker
from arkham_rules_core.card_game.state.current_test import SkillTest
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.names import known

_SKILLS = {"fight": "combat", "evade": "agility", "investigate": "intellect"}


class MiniCard(Marker):
    """It has the name of its enemy, or is a "decoy"."""


@checked
@dataclass(eq=False, repr=False, kw_only=True)
class ConcealedEnemy(Enemy):
    concealed: int

    def held_in_play(self, game: Game) -> IllegalMove | None:
        source = game.frame.source
        if self not in game.unplaced or not source or source.is_scenario_card:
            return None
        sentence = _("{card:the} is in the shadows, where a player card cannot remove it.")
        return IllegalMove("concealed", sentence, card=self)

    def spawns_otherwise(self, game: Game, drawer: Investigator) -> bool:
        self.at = ""
        if move_card(game, self, "unplaced"):
            game.record("concealed", _("{enemy:the} spawns in the shadows."), enemy=self)
            _deal_out(game, drawer, [self.name] + ["decoy"] * self.concealed)
        return True


@checked
def mini_cards_at(location: Location) -> list[str]:
    return [each.name for each in location.markers if isinstance(each, MiniCard)]


def _deal_out(game: Game, you: Investigator, pile: list[str]) -> None:
    """One to each location, the nearest first, before any gets a second."""
    distance, places = game.current_map.distances_from(you.at), list(game.map.locations)
    waiting: list[str] = []
    while pile:
        waiting = waiting or sorted(places, key=lambda at: distance.get(at, len(places)))
        nearest = [at for at in waiting if distance.get(at) == distance.get(waiting[0])]
        options = nearest if len(nearest) > len(pile) else nearest[:1]
        prompt = _("Where does the next mini-card go?")
        waiting.remove(
            at := game.choose("spawn", options, prompt, who=you.name, why_not="concealed")
        )
        pile.remove(name := _pick(game, you, pile))
        game.map[at].markers.append(MiniCard(name))
        game.record("concealed", _("A mini-card goes face down {at:at}."), at=at, joins=True)


def _pick(game: Game, you: Investigator, pile: list[str]) -> str:
    return game.table.draw("encounter", pile, say(_("Which mini-card is it?")), who=you.name)


@checked
def try_to_expose(game: Game, you: Investigator, action: str) -> None:
    """Spend an action to "fight", "evade" or "investigate", against the location's shroud."""
    skill = _SKILLS[known("action", action, _SKILLS)]
    check_in_play(game, you)
    check_bag(game)
    if not mini_cards_at(location := game.map[game.where(you)]):
        raise IllegalMove("exposing", _("There is no mini-card {at:at}."), at=location)
    test = SkillTest(
        you, skill, partial(game.value, location, "shroud"), on_success=expose, action=action
    )
    if action == "investigate":
        test.aftermath = partial(haunt, game, test, location)
    take(game, you, Action([action], lambda: start_test(game, test)))


@checked
def expose(game: Game, you: Investigator) -> None:
    """Turn over one mini-card at your location, in place of an effect's usual result."""
    location = game.map[game.where(you)]
    if is_out(game, you) or not (pile := mini_cards_at(location)):
        return
    name = _pick(game, you, pile)
    location.markers.remove(next(each for each in location.markers if each.name == name))
    hidden = [each for each in game.unplaced if isinstance(each, ConcealedEnemy)]
    if enemy := next((each for each in hidden if each.name == name), None):
        hidden.remove(enemy)
        with together(game):
            enemy.at = location.name
            move_card(game, enemy, "enemies")
            game.record(
                "exposing",
                _("The mini-card exposes {enemy:the} {at:at}."),
                enemy=enemy,
                at=location,
            )
    else:
        game.record("exposing", _("The mini-card is a decoy, and is set aside."))
    if not hidden and any(mini_cards_at(each) for each in game.map.locations.values()):
        for each in game.map.locations.values():
            each.markers = [marker for marker in each.markers if not isinstance(marker, MiniCard)]
        game.record("exposing", _("The shadows are empty, so the other mini-cards are set aside."))
