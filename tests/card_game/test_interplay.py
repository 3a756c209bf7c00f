"""Keywords, limits and actions, combined in ways that no page shows."""

import pytest

from arkham_rules_core import UnknownName
from arkham_rules_core import card_game as cg
from arkham_rules_core.card_game import Ability, Card, Enemy, Game, Investigator, Table, practice


def situation(table=None, game=(), **ada):
    team = [Investigator("Ada", **ada), Investigator("Ben")]
    return Game(
        investigators=team, connections=[["hall", "garden"]], table=table, **dict(game)
    ), *team


def test_a_massive_elusive_enemy_flees_after_its_first_attack():
    enemy = Enemy("e", massive=True, elusive=True)
    game, ada, ben = situation(Table(victim=["Ben"]), {"enemies": [enemy]})
    cg.enemy_phase(game)
    assert (ada.damage, ben.damage, enemy.at) == (0, 1, "garden")


def test_an_elusive_enemy_that_was_ready_when_it_attacked_flees_even_if_exhausted_since():
    enemy = Enemy("e", engaged_with="Ada", elusive=True)
    table = Table(reaction=["fishing-net"])
    game, ada, _ben = situation(table, {"enemies": [enemy]}, assets=[practice.fishing_net()])
    cg.enemy_attacks(game, enemy, ada)
    assert (enemy.at, enemy.engaged_with) == ("garden", None)


@pytest.mark.parametrize("as_in_enemy_phase", [False, True])
def test_a_cards_attack_exhausts_only_if_made_as_in_the_enemy_phase(as_in_enemy_phase):
    game, ada, _ben = situation(game={"enemies": [enemy := Enemy("e", engaged_with="Ada")]})
    cg.enemy_attacks(game, enemy, ada, as_in_enemy_phase=as_in_enemy_phase)
    assert enemy.exhausted is as_in_enemy_phase


def test_on_elimination_only_ones_own_weaknesses_fire_and_leave_the_game():
    secret, collector = practice.guilty_secret(), practice.debt_collector("Ada")
    game, ada, ben = situation(threats=[secret], deck=[collector])
    secret.owner = "Ben"
    cg.draw_cards(game, ada)
    cg.defeat(game, ada)
    assert (ada.mental_trauma, ben.discard, game.removed) == (0, [secret], [collector])


def test_a_limit_binds_a_forced_ability():
    once = Ability("harm", cg.gain_resources, forced=True, limit=cg.Limit("round"))
    game, ada, _ben = situation(assets=[Card("c", "asset", abilities=[once])])
    for _blow in range(2):
        cg.deal(game, ada, damage=1)
    assert ada.resources == 1


def test_a_limit_starts_afresh_when_its_card_comes_back_into_play():
    game, ada, _ben = situation(assets=[jar := practice.savings_jar()])
    cg.activate(game, ada, jar)
    cg.discard_from_play(game, jar)
    cg.put_into_play(game, ada, jar)
    cg.activate(game, ada, jar)
    assert ada.resources == 2


@pytest.mark.parametrize(("ruleset", "scored"), [("classic", 0), ("2026", 1)])
def test_a_defeated_asset_scores_only_in_2026(ruleset, scored):
    dog = Card("dog", "asset", health=1, victory=1)
    game, ada, _ben = situation(game={"ruleset": ruleset}, assets=[dog])
    cg.deal(game, ada, damage=1, direct=dog)
    assert len(game.victory_display) == scored


@pytest.mark.parametrize(("actions", "after"), [(0, (0, 0)), (1, (0, 3))])
def test_a_granted_action_pays_for_only_one_of_two(actions, after):
    game, ada, _ben = situation(actions=actions, assets=[practice.heavy_ledger()])
    cg.take_an_action(game, ada, "activate")
    assert (ada.actions, ada.resources) == after


def test_the_player_picks_among_additional_actions_that_fit():
    game, ada, _ben = situation(Table(additional=["any"]), additional_actions=["resource", "any"])
    cg.take_resource(game, ada)
    assert (ada.actions, ada.additional_actions) == (3, ["resource"])


def test_trauma_that_ends_a_campaign_also_ends_the_scenario_for_that_investigator():
    game, ada, _ben = situation(sanity=5, mental_trauma=4)
    cg.suffer_trauma(game, ada, "mental-trauma")
    assert (ada.fate, ada.eliminated, ada.mental_trauma) == ("insane", True, 5)


@pytest.mark.parametrize(("rounds", "bought"), [(0, practice.dead_weight), (1, practice.notebook)])
def test_no_weakness_is_bought_and_nothing_during_a_scenario(rounds, bought):
    game, ada, _ben = situation(experience=5, deck=[old := practice.penknife()])
    game.round = rounds
    with pytest.raises(cg.IllegalMove):
        cg.buy_card(game, ada, bought(), replacing=old)
    assert (ada.experience, ada.deck) == (5, [old])


def test_a_misspelt_place_to_spawn_is_not_taken_for_one_out_of_play():
    game, ada, _ben = situation()
    with pytest.raises(UnknownName, match='Did you mean "garden"'):
        cg.spawn(game, Enemy("e"), drawn_by=ada, at="gardn")
