import pytest

from arkham_rules_core.board_game import Game
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.as_text import as_text
from arkham_rules_core.scenarios import check, run
from arkham_rules_core.scenarios.markdown.pages import parse_page
from support import DOCS, SCENARIOS

SETUP = """\
>>> from arkham_rules_core.board_game import *
>>> game = Game(players=2, terror=9, table=Table({script}))
"""


def problems(body, script="", options=""):
    page = parse_page(
        f"```{{scenario}} a\n{options}\n{SETUP.format(script=script)}{body}\n```", "p.md"
    )
    return [(each.line, each.message) for each in page.unreadable or check(page.scenarios[0])]


def test_a_right_scenario_passes():
    assert problems(">>> raise_terror(game)\n>>> game.terror\n10") == []


@pytest.mark.parametrize(
    ("body", "line", "message"),
    [
        (">>> game.terror\n8", 5, "Expected: 8\nGot: 9"),
        (">>> game.terror", 5, "Expected: nothing\nGot: 9"),
        (">>> raise_terror(game)", 1, "asserts nothing"),
        (">>> 1 + 1\n2", 1, "asserts nothing"),
        (">>> raise_terror(game) or game.terror\n10", 5, "A check must change nothing"),
        (">>> surge(game, at='woods')", 5, "IllegalMove: monster-surge"),
        (">>> open_gate(game, at='woods')", 5, "Question: gate"),
        (">>> open_gate(game, at='wods')", 5, 'Did you mean "woods"?'),
        (
            ">>> add_doom(game)\nTraceback (most recent call last):\nIllegalMove: x",
            5,
            "no exception",
        ),
        (">>> a = 1; b = 2", 5, "one statement a line"),
        (">>> game.terror +", 5, "Not valid Python"),
        (">>>game.terror\n9", 5, "lacks blank after >>>"),
        ("\ngame.terror\n9", 6, "would not run"),
        (">>> game = Game(players=1)", 5, "narrates one game"),
        (">>> raise SystemExit", 5, "may not exit"),
    ],
)
def test_a_wrong_scenario_fails_at_its_line(body, line, message):
    [(at, text)] = problems(body)
    assert at == line
    assert message in text


def test_only_checks_may_follow_a_question():
    stop = ">>> open_gate(game, at='woods')\nTraceback (most recent call last):\nQuestion: gate\n"
    assert problems(stop + ">>> game.doom\n1") == []
    assert "Only checks may follow" in problems(stop + ">>> add_doom(game)")[0][1]


def test_an_unused_answer_fails():
    assert "never used" in problems(">>> game.terror\n9", script="cup=['gug']")[0][1]


def test_each_reading_is_held_to_its_own_line():
    body = ">>> raise_terror(game)\n>>> game.doom\nadds-doom: 1\nno-doom: {}"
    assert problems(body.format(0), options=":compare: doom-at-terror-ten") == []
    [(_, text)] = problems(body.format(1), options=":compare: doom-at-terror-ten")
    assert 'reading "no-doom"' in text


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (":vary: players 1..4", "give it one line"),
        (":vary: players", "Cannot vary"),
        (":vary: players 1..99999999", "Cannot vary"),
        (":compare: doom-at-ten", 'Did you mean "doom-at-terror-ten"?'),
        (":vray: x 1..2", 'Did you mean "vary"?'),
    ],
)
def test_a_bad_option_is_named(options, message):
    assert message in problems(">>> game.terror\n9", options=options)[0][1]


def scenario(id):
    return next(each for each in SCENARIOS if each.id == id)


def test_a_variation_replaces_the_literal_and_skips_the_checks():
    varied = run(scenario("surge-in-a-full-town"), {"outskirts": 0})
    assert (varied.after.terror, len(varied.after.outskirts), len(varied.before.outskirts)) == (
        0,
        4,
        0,
    )
    assert not [outcome for outcome in varied.outcomes if outcome.statement.expected]


def test_the_situation_shows_only_what_the_setup_passed_in():
    text = as_text([run(scenario("surge-in-a-full-town"))], Words("en", "board-game"))
    situation, _, rest = text.partition("What happens")
    assert "There are 4 monsters in the Outskirts." in situation
    assert "terror" not in situation.lower()
    assert "The terror level has gone from 0 to 1." in rest
    assert "doom" not in rest.lower()


def test_changing_the_monster_limit_fails_the_pages_that_state_it(monkeypatch):
    monkeypatch.setattr(Game, "monster_limit", property(lambda game: game.players + 4))
    failure, *_ = check(scenario("one-over-the-limit"))
    page = DOCS / "board-game" / "monster-limit.md"
    assert failure.file == str(page)
    assert (
        page.read_text("utf-8").splitlines()[failure.line - 1].startswith(">>> len(game.monsters)")
    )


@pytest.mark.parametrize(
    ("classic", "later", "passes"),
    [
        ("IllegalMove: slots", "allowed", True),
        ("allowed", "IllegalMove: slots", False),
        ("IllegalMove: slots", "IllegalMove: slots", False),
        ("IllegalMove: unique", "allowed", False),
    ],
)
def test_an_action_can_be_refused_under_one_ruleset_only(classic, later, passes):
    source = f"""\
```{{scenario}} a
:compare: ruleset

>>> from arkham_rules_core.card_game import *
>>> ada = Investigator("Ada", resources=1, hand=[practice.felt_hat()])
>>> game = Game(investigators=[ada])
>>> play(game, ada, ada.hand[0])
classic: {classic}
2026: {later}
```"""
    assert (check(parse_page(source, "p.md").scenarios[0]) == []) is passes
