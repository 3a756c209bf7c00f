import json
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from arkham_rules_core.live.playground.source import options_of, read
from support import SCENARIOS
from support.tools import server

# Three players allow 5 monsters in the Outskirts. Three more make one overflow, and leave 1.
SURGE = """\
:vary: players 1..4

>>> from arkham_rules_core.board_game import Game, Table, surge
>>> players = 3
>>> gates = ["woods", "graveyard", "black-cave"]
>>> game = Game(players=players, monsters=6, outskirts=4, gates=gates, table=Table(seed=1))
>>> surge(game, at="woods")
>>> game.terror
1
>>> len(game.outskirts)
1
"""


def play(text, language="en"):
    html = json.loads(server(language).play(json.dumps({"text": text})))["html"]
    return BeautifulSoup(html, "html.parser")


def rows(page):
    return [
        (row["class"][0], int(row.button["data-line"]), *(each.text for each in row.select("dd")))
        for row in page.select(".lines > li")
    ]


def editable(scenario):
    return options_of(scenario) + scenario.source


def test_every_scenario_means_the_same_in_the_editor():
    def meaning(each):
        statements = [replace(statement, line=0) for statement in each.statements]
        return repr((statements, each.vary, each.compare, each.ruleset))

    for scenario in SCENARIOS:
        assert meaning(read(editable(scenario))) == meaning(scenario)


def test_each_checked_line_shows_expected_against_actual_with_the_story():
    page = play(SURGE.replace("game.terror\n1", "game.terror\n2"))
    assert page.select_one(".summary").text == "Your copy fails its checks."
    assert rows(page) == [("wrong", 8, "2", "1"), ("right", 10, "1", "1")]
    assert page.select(".steps a.cites") and page.select("figure svg")


@pytest.mark.parametrize(
    ("language", "verdict"),
    [("fr", "Votre copie passe ses vérifications."), ("ro", "Copia ta trece de verificări.")],
)
def test_it_speaks_the_pages_language(language, verdict):
    page = play(SURGE, language)
    assert page.select_one(".summary").text == verdict
    assert "Outskirts overflow" not in page.text


def test_compared_readings_each_expect_their_own_line():
    page = play(""":compare: ruleset
>>> from arkham_rules_core.card_game import Table
>>> Table().readings["ruleset"] == "2026"
classic: False
2026: False
""")
    assert rows(page) == [("right", 3, "False", "False"), ("wrong", 3, "False", "True")]


def test_one_ruleset_is_never_passed_off_as_both():
    both = next(s for s in SCENARIOS if s.game == "card-game" and not (s.ruleset or s.compare))
    for option, name in (("", "Classic rules"), (":ruleset: 2026\n", "2026 rules")):
        note = play(option + editable(both)).select_one(".ruleset-note")
        assert note.text == f"Run under one ruleset: {name}"


@pytest.mark.parametrize(
    ("broken", "cause"),
    [(">>> surge(game", "'(' was never closed"), (">>>surge(game)", "lacks blank after >>>")],
)
def test_a_syntax_error_gives_its_line_and_cause(broken, cause):
    page = play(SURGE.replace('>>> surge(game, at="woods")', broken))
    assert page.button["data-line"] == "7"
    assert broken in page.text and cause in page.text


def test_a_crash_gives_its_line_and_cause_and_later_checks_are_not_run():
    crash, *later = rows(play(SURGE.replace('at="woods"', 'at="wods"')))
    assert crash[:2] == ("wrong", 7) and 'Did you mean "woods"?' in crash[3]
    assert later == [("skipped", 8, "1"), ("skipped", 10, "1")]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "asserts nothing"),
        (":compare: rulset\n>>> 1", 'Did you mean "ruleset"?'),
        (">>> raise KeyboardInterrupt", "KeyboardInterrupt"),
        (">>> while True: print('again')", "more than 10000 characters"),
        (">>> import sys\n>>> while True: sys.stderr.write('x' * 99)", "more than 10000"),
        ("#" * 20_001, "The limit is 20000 characters"),
        (SURGE + ">>> surge(game, at='woods') or 5\n5", "A check must change nothing"),
        (SURGE + ">>> game.steps.extend(game.steps * 500)\n>>> 1 / 0", "limit is 500 steps"),
        (SURGE + ">>> game.steps.append(None)\n>>> 1 / 0", "cannot be run"),
        (SURGE + ">>> game.steps.extend([game.steps[0], None])\n>>> 1 / 0", "cannot be drawn"),
    ],
    ids=lambda text: text[-30:],
)
def test_bad_input_is_explained_briefly(text, told):
    page = play(text)
    assert page.select(".summary.wrong") and told in page.text
    assert len(page.text) < 6000 and page.text.count("\n") < 50


def test_code_output_and_a_house_rules_steps_stay_text():
    page = play(
        SURGE + '>>> game.record("<i>house</i>", "<i>said</i>")\n>>> print("<i>out</i>")\n<i>in</i>'
    )
    assert not page.select("i")
    assert all(f"<i>{each}</i>" in page.text for each in ("house", "said", "out", "in"))
