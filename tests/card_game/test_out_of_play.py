"""Cards that are set aside or removed, and what other rules say to that."""

import pytest

from arkham_rules_core.card_game import (
    Card,
    Game,
    IllegalMove,
    Investigator,
    Location,
    add_location,
    put_into_play,
    remove_from_game,
    replenish,
    set_aside,
    take_control,
)


def test_a_removed_card_cannot_be_brought_back_by_setting_it_aside() -> None:
    card = Card("penknife", "asset")
    game = Game(investigators=[Investigator("Ada", assets=[card])])
    remove_from_game(game, card)
    set_aside(game, card)
    assert (game.removed, game.set_aside) == ([card], [])


def test_a_permanent_card_is_not_removed() -> None:
    ada = Investigator("Ada", assets=[card := Card("penknife", "asset", permanent=True)])
    remove_from_game(Game(investigators=[ada]), card)
    assert ada.assets == [card]


def test_a_set_aside_copy_of_a_unique_card_stays_aside() -> None:
    first, second = (Card("old-caretaker", "asset", unique=True) for _copy in range(2))
    game = Game(investigators=[ada := Investigator("Ada", assets=[first])], set_aside=[second])
    with pytest.raises(IllegalMove, match="unique"):
        take_control(game, ada, second)
    assert game.set_aside == [second]


def test_clues_per_investigator_are_placed_and_replenished_for_everyone() -> None:
    game = Game(investigators=[Investigator("Ada"), Investigator("Ben")])
    chapel = Location("chapel", clue_value=2, per_investigator=True)
    add_location(game, chapel, revealed=True)
    assert chapel.clues == 4
    chapel.clues = 1
    replenish(game, chapel, 5)
    assert chapel.clues == 4


def test_only_the_classic_seal_keyword_stops_a_card_that_is_put_into_play() -> None:
    def put_in(ruleset: str) -> int:
        ada = Investigator("Ada", hand=[card := Card("painted-card", "asset", seals="skull")])
        put_into_play(Game(investigators=[ada], bag=[0], ruleset=ruleset), ada, card)
        return len(ada.assets)

    assert put_in("2026") == 1
    with pytest.raises(IllegalMove, match="seal-keyword"):
        put_in("classic")


def test_a_limit_on_copies_also_stops_a_change_of_control() -> None:
    hers, his = (Card("street-map", "asset", limit_per_investigator=1) for _copy in range(2))
    ada, ben = Investigator("Ada", assets=[hers]), Investigator("Ben", assets=[his])
    take_control(Game(investigators=[ada, ben]), ada, his)
    assert (ada.assets, ben.assets) == ([hers], [his])
