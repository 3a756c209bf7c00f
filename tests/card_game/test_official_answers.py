"""Points that the FAQ or a card ruling decides, where the Rules Reference alone misleads."""

import pytest

from arkham_rules_core.card_game import (
    Card,
    Enemy,
    Game,
    Investigator,
    Table,
    damage_enemy,
    draw_cards,
    enemy_attacks,
    practice,
    set_up,
)
from support.tools import Reader


@pytest.mark.parametrize("ruleset", ["classic", "2026"])
def test_defeating_an_enemy_scores_only_its_attachments_with_victory_points(ruleset):
    ada = Investigator("Ada")
    crown, chain = Card("crown", "treachery", victory=1), Card("chain", "treachery")
    baron = Enemy("baron", engaged_with="Ada", health=1, attachments=[crown, chain])
    game = Game(investigators=[ada], enemies=[baron], ruleset=ruleset)
    damage_enemy(game, baron, 1, by=ada)
    assert game.victory_display == [crown]
    assert game.encounter_discard == [chain, baron]


@pytest.mark.parametrize(("discards", "horror"), [(0, 0), (1, 1)])
def test_a_classic_draw_that_runs_short_costs_horror_only_if_it_reshuffled(discards, horror):
    ada = Investigator("Ada", discard=[practice.iron_bar() for _ in range(discards)])
    draw_cards(Game(investigators=[ada], ruleset="classic"), ada, 2)
    assert (len(ada.hand), ada.horror, ada.eliminated) == (discards, horror, False)


@pytest.mark.parametrize("ruleset", ["classic", "2026"])
def test_a_reaction_waits_until_setup_is_over(ruleset):
    ada = Investigator("Ada", deck=[practice.quick_duck()])
    prowler = Enemy("prowler", engaged_with="Ada", damage=1)
    table = Table(seed=1, mulligan=[[]], reaction=["quick-duck"])
    game = Game(investigators=[ada], enemies=[prowler], table=table, ruleset=ruleset)
    set_up(game, lambda game, you: enemy_attacks(game, prowler, you))
    assert (ada.damage, len(ada.hand)) == (1, 1)
    enemy_attacks(game, prowler, ada)
    assert (ada.damage, len(ada.hand)) == (1, 0)


def test_an_official_reading_is_not_called_our_suggestion():
    reader = Reader(scenario="the-last-encounter-card")
    assert "Reading 1, the official one" in reader.html
    assert "(This is the official answer.)" in reader.html
    assert "suggest" not in reader.html


def test_a_point_with_an_official_answer_is_offered_only_to_a_reader_who_has_set_it():
    reader = Reader(scenario="the-encounter-deck-runs-out")
    assert reader.texts(".choose legend") == []
    reader.set(**{"encounter-deck-rebuilt": "at-once"})
    assert reader.texts(".choose legend") == ["Reading"]
