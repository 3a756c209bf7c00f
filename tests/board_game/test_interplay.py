"""Single actions, cards and phases, combined in ways that no page shows."""

import pytest

from arkham_rules_core import board_game as bg
from arkham_rules_core.board_game import Game, Investigator, Monster, Table, practice, printed
from support import rules


def solo(table=None, game=(), **investigator):
    ada = Investigator("Ada", **{"at": "woods", **investigator})
    return Game(investigators=[ada], table=table, **dict(game)), ada


def test_a_monster_that_was_evaded_is_not_faced_again_on_leaving():
    zombie = Monster("zombie", at="woods")
    game, ada = solo(Table(evade=[[5, 1, 1]]), {"monsters": [zombie]})
    bg.evade(game, ada, zombie)
    bg.move(game, ada, ["uptown"])
    assert ada.at == "uptown"


def test_after_a_fight_the_other_monsters_and_the_clues_still_follow():
    cultist, witch = Monster("cultist", at="woods"), Monster("witch", at="woods")
    table = Table(
        action=["attack"], combat=[[5] * 4], approach=["evade"], evade=[[6]], take_clues=[1]
    )
    game, ada = solo(table, {"monsters": [cultist, witch], "clues": {"woods": 1}})
    bg.fight(game, ada, cultist)
    bg.move(game, ada, [])
    assert (ada.clues, table.script.loose_ends()) == (1, [])


def test_points_paid_before_the_first_step_come_out_of_speed():
    game, ada = solo(Table(lore=[[1]]), speed=3, cards=[printed.NECRONOMICON])
    bg.use_card(game, ada, "necronomicon")
    assert set(bg.reachable(game, ada)) == {"woods", "uptown"}


def test_the_wagon_is_refused_once_a_point_is_spent_even_if_it_was_won_back():
    moves = ["bicycle", "necronomicon", bg.refused("patrol-wagon"), "stop"]
    cards = [practice.BICYCLE, printed.NECRONOMICON, printed.PATROL_WAGON]
    game, ada = solo(Table(move=moves, lore=[[1]]), cards=cards)
    bg.move(game, ada)
    assert [step.rule for step in game.steps if step.refused] == ["patrol-wagon"]


def test_a_delay_in_the_movement_phase_lasts_until_the_next_one():
    game, ada = solo(game={"phase": "movement-phase"})
    bg.delay(game, ada)
    bg.move(game, ada, [])
    assert ada.delayed
    bg.next_turn(game)
    bg.move(game, ada, [])
    assert not ada.delayed


def test_a_lost_turn_forbids_a_fight_but_ends_before_the_mythos_phase():
    gug = Monster("gug", at="woods")
    game, ada = solo(
        None, {"monsters": [gug]}, loses_next_turn=True, stamina=1, cards=[practice.BANDAGES]
    )
    bg.next_turn(game)
    with pytest.raises(bg.IllegalMove, match="losing-a-turn"):
        bg.fight(game, ada, gug)
    game.phase = "mythos-phase"
    bg.use_card(game, ada, "bandages")
    assert ada.stamina == 3


def test_an_any_phase_card_can_be_used_between_rounds():
    witch = Monster("witch", at="woods")
    table = Table(action=["attack", "bandages", "flee"], evade=[[5]])
    game, ada = solo(table, {"monsters": [witch]}, stamina=3, cards=[practice.BANDAGES])
    bg.fight(game, ada, witch)
    assert ada.stamina == 3 - 2 + 2


def test_a_spell_that_cannot_help_does_not_put_off_a_stalemate():
    warlock = Monster("warlock", at="woods")
    table = Table(before_horror=["go-on"], horror=[[5, 5]], discard=[["heavy-coat"]])
    cards = [practice.HEAVY_COAT, printed.SHRIVELLING]
    game, ada = solo(table, {"monsters": [warlock]}, fight=1, sneak=0, cards=cards)
    bg.fight(game, ada, warlock)
    assert "stalemate" in rules(game)


@pytest.mark.parametrize("die", [1, 6])
def test_a_ward_paid_with_the_last_sanity_knocks_out_only_once(die):
    table = Table(ward=["flesh-ward"], spell=[[die]], after_roll=["stop"])
    game, ada = solo(table, sanity=1, stamina=1, clues=8, cards=[printed.FLESH_WARD])
    bg.lose_stamina(game, ada, 1)
    assert (ada.at, ada.sanity, ada.stamina, ada.clues) == ("arkham-asylum", 1, 1, 4)


def test_nobody_is_lost_in_time_and_space_twice_over():
    game, ada = solo(None, {"ancient_one": "yig"}, at="lost-in-time-and-space")
    bg.lose_sanity(game, ada, 5)
    assert (ada.sanity, game.doom) == (1, 0)
