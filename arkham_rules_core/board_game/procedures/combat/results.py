"""What a monster does to the investigator who fails, and what becomes of it when it is beaten."""

from arkham_rules_core.board_game.effects.checks import pool
from arkham_rules_core.board_game.effects.doom import add_doom
from arkham_rules_core.board_game.effects.harm import lose_stamina, protection
from arkham_rules_core.board_game.effects.travel import return_to_cup, take_off_board
from arkham_rules_core.board_game.state.board import OUT_OF_PLAY
from arkham_rules_core.board_game.state.fights import Combat
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.monsters import WITH_A_NUMBER
from arkham_rules_core.board_game.state.readings import OVERWHELMED_WINNER, SPECIAL_DAMAGE_ON_EVADE
from arkham_rules_core.language.messages import Plural, _

from .monster_texts import BOXED_WHEN_DEFEATED, SPECIAL_DAMAGE, box_for_a_reward
from .weapons import best_bonus, bonus_against


def take_damage(game: Game, combat: Combat, rule: str, *, evading: bool = False) -> None:
    investigator, monster = combat.investigator, combat.monster
    if damage := combat.marker.combat_damage:
        game.record(
            rule,
            Plural(
                "{monster:the} deals {count} combat damage.",
                "{monster:the} deals {count} combat damage.",
            ),
            monster=monster,
            damage=damage,
            is_a="damage",
            count=damage,
        )
        lose_stamina(game, investigator, damage)
    if investigator.devoured or not (special := SPECIAL_DAMAGE.get(monster.name)):
        return
    settled = monster.name == "nightgaunt" and investigator.in_other_world
    if evading and not settled and game.table.reading(SPECIAL_DAMAGE_ON_EVADE) == "combat-only":
        game.record(rule, _("On this reading, a failed Evade check brings no special effect."))
    else:
        special(game, combat)


def defeat(game: Game, combat: Combat) -> None:
    investigator, monster = combat.investigator, combat.monster
    game.record("fighting", _("{monster:the} is defeated."), monster=monster, is_a="defeated")
    overwhelming = WITH_A_NUMBER["overwhelming"] if "overwhelming" in combat.abilities else 0
    if overwhelming and game.table.reading(OVERWHELMED_WINNER) == "no-trophy":
        _overwhelm(game, combat, overwhelming)
        overwhelming = 0
    if combat.over or investigator.devoured:
        return_to_cup(game, [monster])
        game.record(
            "overwhelming",
            _("On this reading, {monster:the} goes back to the cup and is no trophy."),
            monster=monster,
        )
    else:
        _claim(game, combat)
    combat.over = True
    if overwhelming:
        _overwhelm(game, combat, overwhelming)
    if monster.name == "cultist" and game.ancient_one == "yig":
        game.record("yig", _("With Yig, defeating a Cultist adds doom."))
        add_doom(game)


def _claim(game: Game, combat: Combat) -> None:
    investigator, monster = combat.investigator, combat.monster
    if monster.name in BOXED_WHEN_DEFEATED:
        box_for_a_reward(game, investigator, monster)
    elif "endless" in combat.abilities:
        return_to_cup(game, [monster])
        game.record(
            "endless",
            _("It is Endless, so it goes back to the cup instead of becoming a trophy."),
            joins=True,
        )
    else:
        take_off_board(game, monster, OUT_OF_PLAY)
        investigator.monster_trophies.append(monster.name)
        game.record(
            "fighting",
            _("{investigator:the} takes it as a trophy."),
            investigator=investigator,
            is_a="trophy",
            joins=True,
        )


def _overwhelm(game: Game, combat: Combat, amount: int) -> None:
    game.record(
        "overwhelming",
        _("{monster:the} is Overwhelming, so even winning costs Stamina."),
        monster=combat.monster,
    )
    lose_stamina(game, combat.investigator, amount)


def fighting_skill(combat: Combat) -> str:
    return "lore" if combat.monster.name == "dark-pharaoh" else "fight"


def is_stalemate(combat: Combat) -> bool:
    """The investigator can neither be hurt, nor flee, nor win."""
    investigator, marker = combat.investigator, combat.marker
    if marker.combat_damage > len(protection(investigator, "stamina")) or investigator.clues:
        return False
    if combat.monster.name in SPECIAL_DAMAGE and not marker.combat_damage:
        return False
    if "ambush" not in combat.abilities and pool(investigator, "evade", marker.awareness) > 0:
        return False
    if any(card.weakens for card in investigator.ready):
        return False
    arms = [card for card in investigator.ready if card.is_weapon or card.is_combat_spell]
    arms += combat.hands.working
    best = best_bonus(arms, lambda card: bonus_against(card, combat.abilities)[0])
    modifier = (marker.combat_rating or 0) + best
    return pool(investigator, "combat", modifier, fighting_skill(combat)) < combat.toughness
