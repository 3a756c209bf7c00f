import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkham_rules_core.card_game import (
    Enemy,
    Game,
    Investigator,
    Question,
    Table,
    enemy_phase,
    investigate,
    lowest,
    move,
    move_enemies,
    practice,
    ready_enemies,
    spawn,
)
from support import rules

LINE = [["hall", "garden", "tower"]]


def test_an_engaged_hunter_stays():
    prowler = Enemy("prowler", engaged_with="Ada", hunter=True)
    game = Game(investigators=[Investigator("Ada", at="hall")], enemies=[prowler], connections=LINE)
    move_enemies(game)
    assert prowler.at == "hall"


def test_a_patrol_engages_on_the_way_and_a_blocked_one_stays():
    free = Enemy("watchman", at="hall", patrol="tower")
    stuck = Enemy("shade", at="tower", patrol="hall")
    game = Game(
        investigators=[Investigator("Ada", at="garden")],
        enemies=[free, stuck],
        connections=LINE,
        blocked=[["garden", "tower"]],
    )
    move_enemies(game)
    assert (free.engaged_with, stuck.at) == ("Ada", "tower")


def test_a_massive_enemy_hits_only_whoever_leaves_and_does_not_follow():
    ada, ben = Investigator("Ada", at="hall"), Investigator("Ben", at="hall")
    colossus = Enemy("colossus", at="hall", massive=True)
    game = Game(investigators=[ada, ben], enemies=[colossus], connections=LINE)
    move(game, ada, to="garden")
    assert (ada.damage, ben.damage, colossus.at) == (1, 0, "hall")


def test_a_fatal_attack_of_opportunity_stops_the_action():
    ada = Investigator("Ada", health=1)
    game = Game(investigators=[ada], enemies=[Enemy("prowler", engaged_with="Ada")])
    investigate(game, ada)
    assert ada.eliminated
    assert "skill-tests" not in rules(game)


def test_windows_come_before_each_investigators_attacks_and_after_the_last():
    investigators = [Investigator("Ada", hand=[practice.sudden_doubt()]), Investigator("Ben")]
    enemies = [Enemy("prowler", engaged_with="Ada"), Enemy("shade", engaged_with="Ben")]
    game = Game(
        investigators=investigators, enemies=enemies, table=Table(ask=lambda question: "pass")
    )
    enemy_phase(game)
    order = [rule for rule in rules(game) if rule in ("player-windows", "enemy-attack")]
    assert order == ["player-windows", "enemy-attack"] * 2 + ["player-windows"]


@pytest.mark.parametrize(
    ("instruction", "who"), [("any-empty-location", "Ben"), ("farthest-location", "Ada")]
)
def test_who_picks_between_places_to_spawn(instruction, who):
    ada, ben = Investigator("Ada", at="garden"), Investigator("Ben", at="garden")
    game = Game(investigators=[ada, ben], connections=LINE)
    with pytest.raises(Question) as raised:
        spawn(game, Enemy("shade", spawn=instruction), drawn_by=ben)
    assert (raised.value.who, raised.value.options) == (who, ("hall", "tower"))


@pytest.mark.parametrize("measure", ["cards-in-hand", "remaining-health", "remaining-sanity"])
def test_prey_can_be_measured_by_what_is_left(measure):
    ada = Investigator("Ada", health=5, sanity=5, hand=[practice.wild_guess()])
    ben = Investigator("Ben", health=9, damage=5, sanity=9, horror=5)
    prowler = Enemy("prowler", prey=lowest(measure), exhausted=True)
    ready_enemies(Game(investigators=[ada, ben], enemies=[prowler]))
    assert prowler.engaged_with == "Ben"


PLACES = st.sampled_from("abcdef")


@settings(deadline=None, derandomize=True, max_examples=300)
@given(
    st.lists(st.tuples(PLACES, PLACES), min_size=3, max_size=14),
    st.sets(PLACES, min_size=1, max_size=3),
)
def test_a_hunter_gets_one_connection_closer_on_any_map(links, occupied):
    links = [*links, ("start", "a"), *((place, "end") for place in "abcdef")]
    hunter = Enemy("prowler", at="start", hunter=True)
    game = Game(
        investigators=[Investigator(place.upper(), at=place) for place in sorted(occupied)],
        enemies=[hunter],
        one_way=[*links, ("start", "b")],
        table=Table(ask=lambda question: question.options[-1]),
    )
    lengths = nx.floyd_warshall(game.map.graph)
    before = min(lengths["start"][place] for place in occupied)
    move_enemies(game)
    after = min(lengths[hunter.at][place] for place in occupied)
    assert after == before - 1  # With no route, both are infinite.
    assert (hunter.at == "start") == (before == float("inf"))
    assert (hunter.engaged_with is not None) == (after == 0)
