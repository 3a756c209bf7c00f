import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkham_rules_core.card_game import (
    Ability,
    Card,
    Game,
    IllegalMove,
    Investigator,
    Location,
    Question,
    Table,
    TokenEffect,
    add_tokens,
    investigate,
    practice,
    skill_test,
    succeed_automatically,
)
from support import rules


@pytest.mark.parametrize(
    ("token", "succeeded", "margin"), [(1, True, 1), (0, True, 0), (-1, False, 1)]
)
def test_one_over_a_tie_and_one_short(token, succeeded, margin):
    ada = Investigator("Ada", combat=3)
    game = Game(investigators=[ada], table=Table(token=[token]))
    skill_test(game, ada, "combat", 3)
    assert (game.last_test.succeeded, game.last_test.margin) == (succeeded, margin)


def test_a_token_that_succeeds_automatically_was_still_drawn():
    sign = TokenEffect(effect=lambda game, you: succeed_automatically(game))
    ada = Investigator("Ada", combat=1, elder_sign=sign)
    game = Game(investigators=[ada], table=Table(token=["elder-sign"]))
    skill_test(game, ada, "combat", 9)
    assert (game.last_test.succeeded, game.last_test.margin) == (True, 1)


def test_a_committed_asset_does_not_bring_its_text():
    asset = Card("manual", "asset", icons=["intellect"], extra_clues=1)
    ada = Investigator("Ada", hand=[asset])
    table = Table(commit=[["manual"]], token=[0])
    game = Game(investigators=[ada], locations=[Location("hall", clues=2)], table=table)
    investigate(game, ada)
    assert ada.clues == 1


def test_a_helper_is_offered_one_matching_card_or_none():
    ada = Investigator("Ada")
    ben = Investigator(
        "Ben", hand=[practice.wild_guess(), practice.iron_bar(), practice.notebook()]
    )
    with pytest.raises(Question) as raised:
        skill_test(Game(investigators=[ada, ben]), ada, "combat", 3)
    assert (raised.value.who, raised.value.options) == ("Ben", ((), ("wild-guess",), ("iron-bar",)))


def test_a_forced_ability_goes_before_a_reaction():
    forced = Card(
        "forced", "asset", abilities=[Ability("succeeded", lambda game, you: None, forced=True)]
    )
    ada = Investigator("Ada", assets=[practice.press_card(), forced])
    game = Game(investigators=[ada], table=Table(token=[0], reaction=["press-card"]))
    skill_test(game, ada, "combat", 1)
    used = [step["card"] for step in game.steps if step.rule == "forced-and-reactions"]
    assert used == ["forced", "press-card"]


def test_a_tester_defeated_by_a_token_gets_no_result_and_the_token_returns():
    ada = Investigator("Ada", intellect=9, health=1, hand=[practice.wild_guess()])
    game = Game(
        investigators=[ada],
        locations=[Location("hall", clues=1)],
        symbols={"tablet": practice.WOUNDING_SYMBOL},
        table=Table(commit=[["wild-guess"]], token=["tablet"]),
    )
    investigate(game, ada)
    assert (game.map["hall"].clues, len(game.bag), len(game.removed), game.test) == (1, 16, 1, None)


def test_a_drawn_bless_token_still_counts_toward_the_limit():
    top_up = Ability("tokens-resolved", lambda game, you: add_tokens(game, "bless", 4), forced=True)
    ada = Investigator("Ada", assets=[Card("font", "asset", abilities=[top_up])])
    game = Game(investigators=[ada], bag=[0] + ["bless"] * 8, table=Table(token=["bless", 0]))
    skill_test(game, ada, "combat", 1)
    assert game.bag.count("bless") == 7 + 2


def test_no_action_starts_during_a_test():
    ada = Investigator(
        "Ada", assets=[Card("map", "asset", abilities=[Ability("window", investigate)])]
    )
    game = Game(investigators=[ada], table=Table(window=["map"]))
    with pytest.raises(IllegalMove, match="tests-never-nest"):
        skill_test(game, ada, "combat", 1)
    assert ada.actions == 3


def test_with_no_action_left_nothing_happens():
    ada = Investigator("Ada", actions=0)
    game = Game(investigators=[ada])
    with pytest.raises(IllegalMove, match="no action left"):
        investigate(game, ada)
    assert rules(game) == []


@settings(deadline=None, derandomize=True)
@given(st.integers(0, 6), st.integers(0, 6), st.integers())
def test_any_draw_agrees_with_plain_arithmetic(skill, difficulty, seed):
    values = {"bless": 2, "curse": -2, "frost": -1, "auto-fail": 0}
    bag = [1, -3, "auto-fail", *["bless", "curse", "frost"] * 2]
    ada = Investigator("Ada", agility=skill)
    game = Game(investigators=[ada], bag=bag, table=Table(seed=seed))
    skill_test(game, ada, "agility", difficulty)
    drawn = game.last_test.tokens
    doomed = "auto-fail" in drawn or drawn.count("frost") == 2
    total = max(0, skill + sum(values.get(token, token) for token in drawn))
    assert game.last_test.succeeded == (not doomed and total >= difficulty)
    assert len(game.bag) == len(bag) - drawn.count("bless") - drawn.count("curse")
