"""Each refusal names its cause, and leaves the game as it was: no cost is paid."""

import pytest

from arkham_rules_core import UnknownName
from arkham_rules_core import card_game as cg
from arkham_rules_core.card_game import Act, Card, Enemy, Game, Investigator, practice
from arkham_rules_core.narration.games import facts


def situation(ada=(), **rest):
    team = [Investigator("Ada", **{"resources": 2, **dict(ada)}), Investigator("Ben", at="garden")]
    return Game(investigators=team, connections=[["hall", "garden", "crypt"]], **rest)


def snapshot(game):
    return list(facts(game)), list(game.steps), list(game.limbo), list(game.limits_used)


def ada(function, *arguments, **keywords):
    return lambda game: function(game, game.investigators[0], *arguments, **keywords)


def on(function, zone):
    """With the first card of one of Ada's zones, or with the first enemy."""

    def action(game):
        you = game.investigators[0]
        function(game, you, getattr(game if zone == "enemies" else you, zone)[0])

    return action


def spent(card):
    card.counters = 0
    return card


PLAY, ACTIVATE = on(cg.play, "hand"), on(cg.activate, "assets")
FAR, HELD = {"at": "crypt"}, {"engaged_with": "Ada"}
ILLEGAL = [
    ("paying-costs", {"hand": [practice.old_revolver()]}, {}, PLAY),
    ("actions", {"hand": [practice.found_money()], "actions": 0}, {}, PLAY),
    ("actions", {"assets": [practice.heavy_ledger()], "actions": 1}, {}, ACTIVATE),
    ("play-action", {"hand": [practice.wild_guess()]}, {}, PLAY),
    ("play-action", {"hand": [Card("locked-box", "asset", cost=None)]}, {}, PLAY),
    ("play-action", {}, {}, ada(cg.play, practice.notebook())),
    ("fast", {"hand": [practice.quick_duck()]}, {}, PLAY),
    ("fast", {"hand": [practice.penknife()]}, {"phase": "enemy-phase"}, PLAY),
    ("slots", {"hand": [practice.felt_hat()]}, {}, PLAY),
    ("slots", {"hand": [practice.painted_card()]}, {"ruleset": "2026"}, PLAY),
    (
        "unique",
        {"hand": [practice.old_caretaker()], "assets": [practice.old_caretaker()]},
        {},
        PLAY,
    ),
    ("a-futile-ability", {"hand": [practice.wild_swing()]}, {}, PLAY),
    ("a-futile-ability", {"assets": [practice.gauze()]}, {}, ACTIVATE),
    (
        "uses",
        {"assets": [spent(practice.old_revolver())]},
        {"enemies": [Enemy("e", **HELD)]},
        ACTIVATE,
    ),
    ("activate-action", {"assets": [practice.locked_box()]}, {}, ACTIVATE),
    ("taking-turns", {}, {"phase": "mythos-phase"}, ada(cg.draw)),
    ("cannot", {"threats": [practice.rooted()]}, {}, ada(cg.move, "garden")),
    ("move-action", {}, {}, ada(cg.move, "crypt")),
    ("fight-action", {}, {"enemies": [Enemy("e", **FAR)]}, on(cg.fight, "enemies")),
    ("aloof", {}, {"enemies": [Enemy("e", aloof=True)]}, on(cg.fight, "enemies")),
    ("evade-action", {}, {"enemies": [Enemy("e", exhausted=True)]}, on(cg.evade, "enemies")),
    ("defeating-enemies", {}, {}, ada(cg.fight, Enemy("e"))),
    ("advancing-the-act", {"clues": 1}, {"acts": [Act("a", threshold=2)]}, cg.advance_act),
    ("doom", {}, {}, cg.add_doom),
    ("between-scenarios", {}, {}, cg.earn_experience),
    ("deck-size", {}, {}, ada(cg.check_deck)),
]


@pytest.mark.parametrize(("rule", "investigator", "rest", "action"), ILLEGAL)
def test_an_illegal_action_cites_its_rule(rule, investigator, rest, action):
    before = snapshot(game := situation(investigator, **rest))
    with pytest.raises(cg.IllegalMove) as raised:
        action(game)
    assert (raised.value.rule, snapshot(game)) == (rule, before)


@pytest.mark.parametrize(
    ("suggestion", "make"),
    [
        ("classic", lambda: situation(ruleset="clasic")),
        ("enemy-phase", lambda: situation(phase="enemy")),
        ("accessory", lambda: Card("c", "asset", slots=["acessory"])),
        ("enemy-defeated", lambda: cg.Ability("enemy-defeat", cg.draw_cards)),
        ("guardian", lambda: Investigator("Ada", options={"gardian": 2})),
        ("investigate", lambda: ada(cg.take_an_action, "investgate")(situation())),
    ],
)
def test_a_misspelt_name_suggests_the_nearest(suggestion, make):
    with pytest.raises(UnknownName, match=f'Did you mean "{suggestion}"'):
        make()


@pytest.mark.parametrize(
    ("rule", "investigator", "rest"),
    [
        ("slots", {"assets": [practice.long_pole(), practice.penknife()]}, {}),
        ("card-types", {"assets": [practice.wild_guess()]}, {}),
        ("killed-or-insane", {"health": 5, "physical_trauma": 5}, {}),
        ("unique", {}, {"enemies": [Enemy("e", unique=True, **FAR) for _copy in range(2)]}),
        ("defeating-enemies", {}, {"enemies": [Enemy("e", health=2, wounds=2, **FAR)]}),
    ],
)
def test_an_impossible_setup_is_refused_with_its_rule(rule, investigator, rest):
    with pytest.raises(cg.IllegalMove) as raised:
        situation(investigator, **rest)
    assert raised.value.rule == rule


def test_abilities_that_set_each_other_off_are_stopped():
    echo = cg.Ability("resources-gained", cg.gain_resources, forced=True)
    game = situation({"assets": [Card("echo", "asset", abilities=[echo])]})
    with pytest.raises(ValueError, match="keep setting each other off"):
        cg.take_resource(game, game.investigators[0])
