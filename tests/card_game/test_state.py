import pytest

from arkham_rules_core import UnknownName
from arkham_rules_core.card_game import Enemy, Game, IllegalMove, Investigator, Table, lowest
from arkham_rules_core.card_game.state.tokens import BAGS


def test_the_core_sets_bags_have_their_printed_sizes():
    assert {name: len(bag) for name, bag in BAGS.items()} == {
        "easy": 16,
        "standard": 16,
        "hard": 17,
        "expert": 18,
    }


@pytest.mark.parametrize(
    ("setup", "rule"),
    [
        ({"investigators": []}, "lead-investigator"),
        ({"investigators": [Investigator("Ada", sanity=5, horror=5)]}, "defeat"),
        ({"enemies": [Enemy("prowler")]}, "engagement"),
        ({"enemies": [Enemy("colossus", massive=True, engaged_with="Ada")]}, "massive"),
        ({"bag": ["frost"] * 9}, "token-limits"),
    ],
)
def test_an_impossible_setup_is_refused_with_its_rule(setup, rule):
    with pytest.raises(IllegalMove) as raised:
        Game(**{"investigators": [Investigator("Ada")], **setup})
    assert raised.value.rule == rule


@pytest.mark.parametrize(
    ("setup", "suggestion"),
    [
        (lambda: {"bag": ["skul"]}, "skull"),
        (lambda: {"enemies": [Enemy("prowler", engaged_with="Adda")]}, "Ada"),
        (lambda: {"enemies": [Enemy("prowler", prey=lowest("wilpower"))]}, "willpower"),
        (lambda: {"enemies": [Enemy("shade", spawn="farthest-locaton")]}, "farthest-location"),
        (lambda: {"table": Table(readings={"blocked-rout": "x"})}, "blocked-route"),
    ],
)
def test_a_misspelt_name_suggests_the_right_one(setup, suggestion):
    with pytest.raises(UnknownName, match=f'Did you mean "{suggestion}"'):
        Game(investigators=[Investigator("Ada")], **setup())


def test_a_game_and_its_pieces_print_readably():
    ada = Investigator("Ada", at="hall")
    prowler = Enemy("prowler", at="garden", hunter=True)
    game = Game(investigators=[ada], enemies=[prowler], connections=[("hall", "garden")])
    prowler.exhausted = True
    assert repr(game) == "<Card game, classic rules, round 0: Ada at hall, prowler at garden>"
    assert repr(prowler) == "Enemy('prowler', exhausted=True, at='garden', hunter=True)"
