"""Each refusal names its cause, and leaves the game as it was."""

import pickle

import pytest

from arkham_rules_core import UnknownName
from arkham_rules_core import board_game as bg
from arkham_rules_core.board_game import Game, Investigator, Monster, Table, practice, printed
from arkham_rules_core.engine.script import ScriptError
from arkham_rules_core.narration.games import facts


def situation(ada, **rest):
    team = [Investigator("Ada", **{"at": "uptown", **ada}), Investigator("Ben", at="uptown")]
    return Game(investigators=team, **rest)


def snapshot(game):
    turns = [(each.turn, each.movement_points, each.just_gained) for each in game.investigators]
    return pickle.dumps((list(facts(game)), turns, game.steps, game.turn, game.battle_round))


def ada(function, *arguments, **keywords):
    return lambda game: function(game, game.investigators[0], *arguments, **keywords)


def give(**what):
    return lambda game: bg.trade(game, *game.investigators, **what)


GATE = {"gates": ["woods"]}
ILLEGAL = [
    ("one-step", {}, {}, ada(bg.move, ["woods", "library"])),
    ("movement-points", {"speed": 1}, {}, ada(bg.move, ["southside", "south-church"])),
    ("closed-locations", {"at": "rivertown"}, {"terror": 3}, ada(bg.move, ["general-store"])),
    ("closed-locations", {}, {"terror": 3}, ada(bg.routes_to, "general-store")),
    ("movement-points", {"speed": 1}, {}, ada(bg.routes_to, "library")),
    ("delayed", {"delayed": True}, {}, ada(bg.move, ["woods"])),
    ("no-points-in-other-worlds", {"at": "abyss"}, {}, ada(bg.move, ["woods"])),
    ("five-phases", {}, {"phase": "upkeep-phase"}, ada(bg.move, [])),
    ("awakening", {}, {"awake": True}, ada(bg.upkeep)),
    ("awakening", {}, {"awake": True}, bg.play_turn),
    ("awakening", {}, {"ancient_one": "yig"}, bg.final_battle),
    ("start-of-battle", {}, {"ancient_one": "yig", "awake": True}, bg.battle_round),
    ("trading", {"at": "woods", "money": 1}, {}, give(money=1)),
    ("what-can-be-traded", {"money": 1}, {}, give(money=2)),
    (
        "what-can-be-traded",
        {"money": 1, "cards": [practice.OLD_MAP, practice.LOYAL_DOG]},
        {},
        give(money=1, cards=["old-map", "loyal-dog"]),
    ),
    ("closing-a-gate", {"at": "woods"}, GATE, ada(bg.close_gate, "lore")),
    ("elder-sign", {"at": "woods", "explored": True}, GATE, ada(bg.close_gate, "elder-sign-item")),
    ("location-abilities", {"at": "library"}, {}, ada(bg.use_location)),
    ("small-rewards", {"at": "river-docks", "monster_trophies": ["gug"]}, {}, ada(bg.use_location)),
    ("bank-loan", {"bank_loan": True, "money": 9}, {}, ada(bg.repay_loan)),
    ("using-cards", {"cards": [printed.FIND_GATE]}, {}, ada(bg.use_card, "find-gate")),
    ("returning-to-arkham", {}, {}, ada(bg.return_to_arkham)),
    ("other-world-encounters", {}, {}, ada(bg.other_world_encounter)),
    ("streets-and-locations", {"at": "library"}, {}, ada(bg.gate_appears)),
    ("monsters-in-your-way", {}, {}, ada(bg.fight, Monster("gug", at="uptown"))),
    ("score", {}, {}, bg.score),
]
MISSPELT = [
    ("woods", ada(bg.move, ["wods"])),
    ("woods", ada(bg.routes_to, "Wood")),
    ("sneak", ada(bg.skill_check, "sneek")),
    ("lore", ada(bg.close_gate, "lor")),
    ("old-map", ada(bg.use_card, "old map")),
    ("old-map", give(cards=["oldmap"])),
    ("sanity", ada(bg.regain, "sanety", 1)),
    ("spell", ada(bg.draw_cards, "spells")),
    ("cthulhu", lambda _game: Game(players=1, ancient_one="cthulu")),
    ("zombie", lambda _game: Investigator("Cleo", at="woods", monster_trophies=["zombi"])),
]
UNPLAYABLE = [
    ("no Location card", {"at": "library"}, ada(bg.arkham_encounter)),
    ("no Gate card", {"at": "abyss"}, ada(bg.other_world_encounter)),
    ("no Mythos cards", {}, bg.play_turn),
    ("has begun", {}, bg.set_up),
    ("route must be a list", {}, ada(bg.move, "woods")),
    ("0 or more", {}, ada(bg.lose_sanity, -1)),
    ("at most 100 dice", {}, ada(bg.skill_check, "luck", 10**6)),
]


def refusal(error, game, action, match=None):
    before = snapshot(game)
    with pytest.raises(error, match=match) as raised:
        action(game)
    assert snapshot(game) == before
    return raised.value


@pytest.mark.parametrize(("rule", "investigator", "rest", "action"), ILLEGAL)
def test_an_illegal_action_cites_its_rule(rule, investigator, rest, action):
    assert refusal(bg.IllegalMove, situation(investigator, **rest), action).rule == rule


@pytest.mark.parametrize(("suggestion", "action"), MISSPELT)
def test_a_misspelt_name_suggests_the_nearest(suggestion, action):
    game = situation({"cards": [practice.OLD_MAP]})
    refusal(UnknownName, game, action, f'Did you mean "{suggestion}"')


@pytest.mark.parametrize(("cause", "investigator", "action"), UNPLAYABLE)
def test_what_cannot_be_played_says_why(cause, investigator, action):
    refusal(ValueError, situation(investigator), action, cause)


@pytest.mark.parametrize(
    ("rule", "investigator", "rest"),
    [
        ("insane", {"sanity": 0}, {}),
        ("maximums", {"sanity": 4, "max_sanity": 3}, {}),
        ("blessing-meets-curse", {"blessed": True, "cursed": True}, {}),
        ("explored-marker", {"explored": True}, {}),
        ("markers-in-the-box", {"monster_trophies": ["dhole"]}, {"outskirts": ["dhole"]}),
        ("markers-in-the-box", {"gate_trophies": ["abyss"] * 2}, {"gates": {"woods": "abyss"}}),
        ("sealed-location", {}, {"seals": ["woods", "woods"]}),
        ("doom-track", {}, {"awake": True, "doom": 0}),
    ],
)
def test_an_impossible_investigator_or_table_is_refused(rule, investigator, rest):
    with pytest.raises(bg.IllegalMove) as raised:
        situation(investigator, **rest)
    assert raised.value.rule == rule


def test_a_die_showing_seven_is_refused():
    game = situation({"luck": 1}, table=Table(luck=[[7]]))
    with pytest.raises(ScriptError, match="a die shows 1 to 6"):
        bg.skill_check(game, game.investigators[0], "luck")
