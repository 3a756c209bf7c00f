"""The facts of the reader's table, as several tools on one device share them."""

from fractions import Fraction

import pytest

from arkham_rules_core.live.tools.registry import TOOLS
from support.tools import Reader

from .test_assistants import answer, asked, check, told
from .test_calculators import chaos, exact

# Four players: Arkham holds 7 monsters and the Outskirts 4, so this gate raises terror from 5 to 6.
OVERFLOW = ["nothing", 0, 0, 7, 5, 4]
REST_OF_THE_CARD = ["none", "done", "headline"]
TO_THE_TOKEN = ["other", 3, 4, "pass", 0, "pass"]


@pytest.fixture
def table():
    return {}


@pytest.fixture
def tool(table):
    return lambda id, **more: Reader(tool=id, table=table, **more)


@pytest.fixture
def mythos(tool):
    return answer(tool("mythos-assistant"), 4, "yig")


@pytest.mark.parametrize("monsters", [8, 10, 13])
def test_too_many_monsters_are_questioned_and_terror_is_not_inferred(table, mythos, monsters):
    answer(mythos, "nothing", 0, 0, monsters)
    check(mythos, [], ["awakens", "Draw"], "limit is 7 until terror reaches 10")
    assert "terror" not in table
    check(answer(mythos, "lower"), ["count again"], [], "How many monsters")
    assert mythos.texts(".asking button")[-1] == "7"
    assert answer(mythos, 7).texts(".asking button")[-1] == "9"
    check(answer(mythos, 2, 0), ["for the Outskirts"], ["phase ends here"], "Step 2")
    assert table["terror"] == 2


def test_a_new_game_leaves_no_tool_with_the_old_ancient_one(tool):
    mythos = answer(tool("mythos-assistant"), 4, "shub-niggurath")
    monster = answer(tool("monster-assistant"), "ghoul", "board", "attack", 3, 1, 0)
    combat, sandbox = tool("combat-odds").set(monster="ghoul"), tool("monster-sandbox")
    assert "a toughness of 2" in monster.page.text and "toughness of 2" in combat.page.text
    mythos.press("New game")
    for each in (monster, combat, sandbox):
        shown = each.redraw().texts(".remembered, .given, [selected]")
        assert "Shub-Niggurath" not in " ".join(shown)
    assert asked(monster) == "Who is your Ancient One?"
    answer(mythos, 2, "yig")
    assert asked(monster.redraw()) == "Which monster is it?"
    assert "Ancient One is Yig." in combat.redraw().page.text
    assert "toughness of 1" in combat.page.text


def test_a_half_finished_meeting_goes_back_to_the_first_step_that_changes(tool):
    monster = answer(tool("monster-assistant"), "yig", "ghoul", "board", "attack", 3, 1, 4, 2)
    combat = tool("combat-odds").set(**{"ancient-one": "cthulhu"})  # It leaves Ghouls alone.
    assert asked(monster.redraw()).startswith("Roll 5 dice")
    assert "has changed" not in monster.page.text
    combat.set(**{"ancient-one": "shub-niggurath"})
    assert "has changed" in monster.redraw().page.text
    assert ["monster", "ghoul"] in monster.state["answers"]
    check(monster, ["+1 toughness"])


def test_a_finished_meeting_is_not_reopened_by_a_later_change(tool):
    monster = answer(
        tool("monster-assistant"), "yig", "ghoul", "encounter", "attack", 3, 1, 4, 2, 1
    )
    assert monster.texts(".finished")
    tool("combat-odds").set(**{"ancient-one": "shub-niggurath"})
    assert asked(monster.redraw()) == "Which monster is it?"


def test_correcting_the_players_takes_back_a_false_awakening(table, mythos):
    check(answer(mythos, "nothing", 0, 6), ["phase ends here"])  # 7 gates, with 4 players.
    check(mythos.set(players=2), [], ["phase ends here"], "How many monsters")
    assert table["players"] == 2


def test_terror_that_the_mythos_phase_raises_reaches_the_other_tools(table, tool, mythos):
    combat = tool("combat-odds").set(monster="maniac", stamina=1, terror=5)
    assert exact(combat)[0] == Fraction(65, 81)  # Fight 3 and a rating of +1.
    answer(mythos.redraw(), *OVERFLOW)
    assert exact(combat.redraw())[0] == Fraction(1, 3)  # A rating of -2.
    monster = answer(tool("monster-assistant"), "maniac", "board", "attack", "attack", 0, 5, 1)
    check(monster, ["Endless"])


def test_terror_rises_once_whatever_is_replayed_or_undone(table, tool, mythos):
    answer(mythos, *OVERFLOW)
    assert tool("mythos-assistant", state=mythos.redraw().state).html == mythos.html
    assert table["terror"] == 6
    mythos.press("Undo")
    assert table["terror"] == 5
    answer(mythos, 4, *REST_OF_THE_CARD).press("Next Mythos card")
    assert table["terror"] == 6
    answer(mythos, *OVERFLOW[:4]).press("Same as before: 6")
    check(answer(mythos, 4), ["terror level to 7"])
    mythos.press("Start again")
    assert table == {"players": 4, "ancient-one": "yig", "terror": 6}


@pytest.mark.parametrize("terror", [8, 10])
def test_a_later_rise_in_terror_does_not_replay_the_gate(table, mythos, terror):
    answer(mythos, *OVERFLOW, "none", "done").set(terror=terror)
    assert asked(mythos).startswith("Step 4")
    answer(mythos, "headline").press("Undo")
    answer(mythos, "headline").press("Next Mythos card")
    assert table["terror"] == terror


def test_terror_that_is_corrected_before_it_is_used_is_asked_again(mythos):
    answer(mythos, *OVERFLOW[:5]).set(terror=2).press("Same as before: 2")
    check(answer(mythos, 4), ["terror level to 3"])


@pytest.mark.parametrize(("terror", "questioned"), [(4, True), (5, False), (6, False)])
def test_terror_that_has_fallen_is_questioned(mythos, terror, questioned):
    answer(mythos.set(terror=5), *OVERFLOW[:4], terror)
    assert ("never falls, but your table had it at 5" in told(mythos)) is questioned


def test_undo_takes_back_a_fact(tool, mythos):
    assert asked(mythos.press("Undo")) == asked(tool("monster-assistant")) != ""


def test_the_two_games_count_their_players_apart(table, tool, mythos):
    enemies = answer(tool("enemy-phase-assistant"), 2, "done", 0, 1, 0, True, ["2"])
    assert (table["players"], table["investigators"]) == (4, 1)
    enemies.redraw().press("Next enemy phase")
    assert table["investigators"] == 1
    enemies.press("New game")
    assert asked(mythos.redraw()).startswith("Step 1")


def test_the_chaos_bag_is_shared_with_the_skill_test(table, tool):
    odds = chaos(table=table).press("2016 core set: Easy").set(bless=2, **{"value:skull": -3})
    test = answer(tool("skill-test-assistant"), *TO_THE_TOKEN, "bless", "skull")
    answer(test.press("Same as before: −3"), "none").redraw().redraw()
    assert table["bless"] == 1
    test.press("Undo")
    assert table["bless"] == 2
    answer(test, "none").press("Next test")
    answer(test, *TO_THE_TOKEN, "tablet", -4, "another")
    assert "tablet (−4, draw another)" in odds.redraw().page.text
    assert table["bless"] == 1
    check(answer(test, -8), ["too few of this token"])


def test_a_bag_that_is_entered_after_a_test_does_not_pay_for_it(table, tool):
    test = answer(tool("skill-test-assistant"), *TO_THE_TOKEN, "bless", 0)
    tool("chaos-odds").set(bless=3)
    tool("skill-test-assistant", state=test.state).press("Next test")
    assert table["bless"] == 3


@pytest.mark.parametrize("linked", [False, True])
def test_a_preset_keeps_the_value_of_a_symbol_that_it_lacks(linked):
    odds = chaos(linked=linked).set(**{"count:elder-thing": 1})
    odds.set(**{"value:elder-thing": -5, "again:elder-thing": True}).press("2016 core set: Hard")
    assert "(−5, draw another)" in odds.set(**{"count:elder-thing": 1}).page.text


def test_resetting_a_calculator_leaves_the_table(tool):
    combat = tool("combat-odds").set(fight=9, **{"ancient-one": "yig"})
    text = combat.press("Reset the calculator").page.text
    assert "The Ancient One is Yig." in text and "Fight 3" in text


@pytest.mark.parametrize("id", [id for id in TOOLS if "ruleset" in TOOLS[id].facts])
def test_a_tool_changes_and_follows_the_readers_ruleset(table, tool, id):
    reader = tool(id).set(ruleset="2026")
    assert table == {"ruleset": "2026"}
    table["ruleset"] = "classic"
    assert reader.redraw().texts("[name=ruleset] [selected]") == ["Classic rules"]


@pytest.mark.parametrize(
    ("id", "senders", "readers"),
    [
        ("combat-odds", {"ancient-one": "shub-niggurath"}, {"ancient-one": "yig", "terror": 7}),
        ("monster-sandbox", {"ancient-one": "hastur"}, {"ancient-one": "yig", "players": 1}),
        ("chaos-odds", {"value:skull": -4, "bless": 2}, {"value:tablet": 0, "count:0": 6}),
        ("hunter-sandbox", {"ruleset": "2026"}, {"ruleset": "classic"}),
    ],
)
def test_a_link_shows_the_senders_table_and_leaves_the_readers(id, senders, readers):
    sender, own = Reader(tool=id, table=senders), dict(readers)
    opened = Reader(tool=id, table=own, state=sender.state, linked=True)
    assert opened.send(state=sender.state)["state"] == sender.state
    result = ".answer, .given, .steps, [selected]"
    assert opened.texts(result) == sender.texts(result)
    opened.set(**senders)
    assert own == readers


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({}, "No Ancient One is counted"),
        ({"monster": "maniac"}, "Terror is taken to be below 6."),
        ({"monster": "maniac", "terror": 7}, "The terror level is 7."),
        ({"monster": "haunter-of-the-dark"}, "is not in play."),
        ({"monster": "dark-pharaoh", "ancient-one": "yig"}, "only with Nyarlathotep"),
        ({"monster": "nightgaunt"}, "no official answer"),
        ({"blessing-or-curse": "curse", "rerolls": 2}, "also count your Curse and 2 rerolls."),
    ],
)
def test_a_combat_names_what_it_assumed(tool, values, named):
    assert named in " ".join(tool("combat-odds").set(**values).texts(".given"))


def test_the_sandbox_questions_pieces_that_cannot_be_on_the_table(tool):
    sandbox = tool("monster-sandbox").set(players=3, terror=2, **{"ancient-one": "yig"})
    assert sandbox.set(**{"ada-at": "general-store"}).texts(".reminder") == []
    doubts = " ".join(sandbox.set(players=1, terror=3).texts(".reminder"))
    assert "more investigators" in doubts and "limit, which is 4" in doubts and "closed" in doubts


@pytest.mark.parametrize("id", [id for id in TOOLS if TOOLS[id].facts])
@pytest.mark.parametrize("junk", [True, -99, "nobody", [1], {"a": 1}, 1.5])
def test_a_stored_fact_that_cannot_be_is_not_known(id, junk):
    names = [name for name in TOOLS[id].facts if not name.startswith("again:")]
    assert Reader(tool=id, table=dict.fromkeys(names, junk)).html == Reader(tool=id).html


def test_an_assistant_goes_on_where_nothing_can_be_stored(table, mythos):
    for each in ["seal", *REST_OF_THE_CARD]:
        table.clear()
        answer(mythos, each)
    table.clear()
    assert asked(mythos.press("Next Mythos card")).startswith("Step 1")


def first_release(values, *answers):
    return {"values": values, "answers": [list(each) for each in answers]}


def test_a_first_release_game_fills_the_gaps_in_the_table(table, tool):
    saved = first_release({"players": 7, "ancient-one": None}, ("ancient-one", "hastur"))
    assert asked(tool("mythos-assistant", state=saved)).startswith("Step 1")
    answers = [("monster", "cultist"), ("where", "encounter"), ("approach", "evade"), ("sneak", 2)]
    monster = tool("monster-assistant", state=first_release({"ancient-one": "yig"}, *answers))
    assert monster.state["answers"] == [list(each) for each in answers]
    assert monster.texts(".remembered") == ["The Ancient One is Hastur."]
    assert table == {"players": 7, "ancient-one": "hastur"}


def test_first_release_answers_wait_for_a_question_that_was_added(tool):
    answers = [("there", "nothing"), ("doom", 0), ("gates", 0), ("monsters", 8), ("clue", "none")]
    answers += [("mover", "normal"), ("company", "with"), ("mover", "done")]
    saved = first_release({"players": 4, "ancient-one": "yig"}, *answers)
    mythos = tool("mythos-assistant", state=saved).redraw()
    assert asked(answer(mythos, 10)).startswith("Step 4")
    assert "does nothing" in told(mythos.press("Undo"))


def test_a_first_release_link_to_the_sandbox_keeps_hastur(tool):
    saved = first_release({"hastur": True, "monsters": [["cultist", "sky"]]})
    sandbox = tool("monster-sandbox", state=saved, linked=True)
    assert sandbox.texts(".remembered") == ["The Ancient One is Hastur."]
    assert not sandbox.texts(".alert")
