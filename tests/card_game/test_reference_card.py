import pytest

from arkham_rules_core.card_game import Game, Investigator, Table, skill_test
from arkham_rules_core.engine.input_checks import MissingValue

FACES = {"symbols": {"skull": -1}, "hard_symbols": {"skull": -2}}


def total_with_a_skull(**setup):
    ada = Investigator("Ada", willpower=3)
    game = Game(investigators=[ada], table=Table(token=["skull"]), **setup)
    skill_test(game, ada, "willpower", 2)
    return game.last_test.total


@pytest.mark.parametrize(
    ("setup", "total"),
    [
        ({"bag": ["skull"], "difficulty": "standard", **FACES}, 2),
        ({"bag": ["skull"], "difficulty": "hard", **FACES}, 1),
        ({"difficulty": "expert", **FACES}, 1),
        ({"bag": ["skull"], "hard_symbols": {"skull": -2}}, 1),
        ({"bag": "hard", "symbols": {"skull": -1}}, 2),
        ({"bag": "hard", "symbols": {"skull": -1}, "hard_symbols": {}}, 3),
        ({"bag": "standard", "symbols": {}}, 3),
        ({}, 3),
    ],
)
def test_the_difficulty_picks_the_face(setup, total):
    assert total_with_a_skull(**setup) == total


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"bag": ["skull"], **FACES}, "Pass difficulty="),
        ({"bag": "easy", "difficulty": "hard"}, "disagree"),
        ({"difficulty": "hrad"}, 'Did you mean "hard"'),
        ({"bag": "easy", "hard_symbols": {"skul": -2}}, 'Did you mean "skull"'),
    ],
)
def test_an_unclear_face_is_refused(setup, message):
    with pytest.raises(ValueError, match=message):
        Game(investigators=[Investigator("Ada")], **setup)


@pytest.mark.parametrize(
    "setup", [{"bag": "standard"}, {"bag": ["skull"]}, {"bag": "easy", "hard_symbols": {}}]
)
def test_a_symbol_from_a_given_bag_needs_a_value(setup):
    with pytest.raises(MissingValue, match=r'symbols={"skull": …}'):
        total_with_a_skull(**setup)
