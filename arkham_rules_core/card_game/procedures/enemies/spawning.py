"""An enemy entering play."""

from difflib import get_close_matches

from arkham_rules_core.card_game.effects.assets import displace_unique
from arkham_rules_core.card_game.effects.engagement import engage_if_able
from arkham_rules_core.card_game.effects.guards import check_in_play
from arkham_rules_core.card_game.effects.zones import land, put_away
from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.readings import ONLY_PREY_DRAWN_BY_ANOTHER
from arkham_rules_core.card_game.state.setup import check_instructions
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _, say


@checked
def spawn(game: Game, enemy: Enemy, *, drawn_by: Investigator, at: str | None = None) -> None:
    """`at` is a place that an effect names. It overrides the enemy's own instruction."""
    check_in_play(game, drawn_by)
    check_instructions(game, enemy)
    if enemy in game.enemies:
        raise ValueError(
            f'"{enemy.name}" is already in play. Make another Enemy for a second copy.'
        )
    if (
        at
        and at not in game.map.locations
        and get_close_matches(at, game.map.locations, cutoff=0.8)
    ):
        game.map.check(at)  # Any other place may simply be out of play.
    if enemy not in game.set_aside:
        game.record(
            "spawn-instructions" if enemy.spawn else "spawning",
            _("{investigator} draws {enemy:the}, whose card reads “{printed:commas}”.")
            if enemy.printed
            else _("{investigator} draws {enemy:the}."),
            investigator=drawn_by,
            enemy=enemy,
            printed=enemy.printed,
        )
    spawn_enemy(game, enemy, drawn_by, at)


def spawn_enemy(game: Game, enemy: Enemy, drawn_by: Investigator, at: str | None) -> None:
    if at:
        game.record(
            "spawn-instructions", _("The effect says that it comes into play {at:at}."), at=at
        )
    if enemy.unique and any(each.name == enemy.name for each in game.enemies):
        put_away(game, enemy)
        game.record("unique", _("{card:the} is unique, and is already in play."), card=enemy)
    elif not (instruction := at or enemy.spawn):
        _spawn_with(game, enemy, drawn_by)
        _gather_swarm(game, enemy, drawn_by)
    elif places := _places(game, instruction):
        who = game.lead if instruction == "farthest-location" else drawn_by.name
        prompt = _("Where does {enemy:the} spawn?")
        place = game.choose(
            "spawn", places, prompt, who=who, why_not="spawn-instructions", enemy=enemy
        )
        _put_in_play(game, enemy, place, "spawn-instructions")
        _gather_swarm(game, enemy, drawn_by)
    else:
        put_away(game, enemy)
        game.record(
            "nowhere-to-spawn",
            _("No location in play fits, so {enemy:the} is discarded, and not replaced."),
            enemy=enemy,
        )


def _spawn_with(game: Game, enemy: Enemy, drawer: Investigator) -> None:
    passed_over = not enemy.notices([drawer]) and (
        game.table.reading(ONLY_PREY_DRAWN_BY_ANOTHER) == "unengaged"
    )
    if enemy.aloof or enemy.massive or passed_over:
        _put_in_play(game, enemy, drawer.at, "spawning")
        return
    enemy.at, enemy.engaged_with = drawer.at, drawer.name
    displace_unique(game, enemy)
    land(game, enemy, game.enemies)
    game.record(
        "spawning",
        _("{enemy:the} spawns engaged with {investigator}."),
        enemy=enemy,
        investigator=drawer,
    )


def _put_in_play(game: Game, enemy: Enemy, at: str, rule: str) -> None:
    enemy.at, enemy.engaged_with = at, None
    displace_unique(game, enemy)
    land(game, enemy, game.enemies)
    game.record(rule, _("{enemy:the} spawns {at:at}."), enemy=enemy, at=at)
    engage_if_able(game, enemy)


def _gather_swarm(game: Game, enemy: Enemy, drawer: Investigator) -> None:
    for _card in range(min(enemy.swarming, len(drawer.deck))):
        prompt = say(_("Which card goes face down under the enemy?"))
        land(game, game.table.draw("deck", drawer.deck, prompt, who=drawer.name), enemy.swarm)
    if enemy.swarming:
        game.record(
            "swarming",
            _("{investigator} puts {counted} from their deck face down under {enemy:the}."),
            investigator=drawer,
            enemy=enemy,
            total=len(enemy.swarm),
            counted=amounts.cards(len(enemy.swarm)),
            joins=True,
        )


def _places(game: Game, instruction: str) -> list[str]:
    locations = list(game.map.locations)
    if instruction == "any-empty-location":
        empty = [
            at for at in locations if not game.investigators_at(at) and not game.enemies_at(at)
        ]
        game.record(
            "empty-location",
            _("There is no investigator or enemy {places:at or}.")
            if empty
            else _("No location is empty."),
            places=empty,
        )
        return empty
    if instruction == "farthest-location":
        distance = game.map.distances_to(each.at for each in game.player_order)
        most = max(distance.values())
        farthest = [at for at in locations if distance.get(at) == most]
        game.record(
            "farthest-location",
            _(
                "No location is farther from all the investigators than {places:the}, at "
                "{counted} from the nearest."
            ),
            places=farthest,
            most=most,
            counted=amounts.connections(most),
        )
        return farthest
    return [instruction] if instruction in locations else []
