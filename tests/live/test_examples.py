import json
import os
import re
from random import Random

import pytest

from arkham_rules_core.language.words import Words
from arkham_rules_core.live.examples import variations
from arkham_rules_core.live.examples.labels import LABELS
from support import LANGUAGES, SCENARIOS
from support.ticking import any_action, tick
from support.tools import Reader

RESET = "Back to the checked example"
CHECK = "a-check-with-a-penalty"
SURGE = "four-monsters-for-three-gates"


def is_checked(reader):
    assert bool(reader.page.select(".standing")) != bool(reader.page.select(".checked"))
    return bool(reader.page.select(".checked"))


def story(reader):
    return " ".join(reader.texts(".run"))


@pytest.mark.parametrize("game", LABELS)
def test_each_varied_name_has_a_label_of_its_own_and_each_label_is_used(game):
    names = {name for each in SCENARIOS if each.game == game for name in each.vary}
    assert names == LABELS[game].keys()
    assert len(set(LABELS[game].values())) == len(names)


def test_a_label_names_the_investigator_whose_value_it_sets():
    wrong, seen = [], 0
    for scenario in SCENARIOS:
        for who, given in re.findall(r'Investigator\("(\w+)"([^)]*)', scenario.source):
            for name in set(re.findall(r"=(\w+)", given)) & scenario.vary.keys():
                seen += 1
                label = Words().text(LABELS[scenario.game][name])
                if who not in label and not label.startswith("Each"):
                    wrong.append((scenario.id, name, who))
    assert seen
    assert wrong == []


def test_labels_and_options_are_translated_and_signed():
    reader = Reader("fr", scenario="two-cards-lost-to-the-auto-fail")
    assert reader.texts(".pick span")[0] == "Pion Chaos révélé"
    assert reader.texts("[name=token] option") == ["Échec automatique", "\u22124", "0"]
    assert Reader(scenario=CHECK).texts("[name=modifier] option")[-3:] == ["\u22121", "0", "+1"]


def test_an_impossible_value_shows_the_rule_that_forbids_it():
    reader = Reader(scenario="one-over-the-limit").set(players=4, monsters=8)
    assert reader.page.select_one(".refused a")["href"] == "#rule-monster-limit"


def test_a_variation_lasts_as_long_as_something_differs():
    reader = Reader(scenario=SURGE)
    checked = reader.html
    assert is_checked(reader)
    assert not is_checked(reader.set(players=5))
    assert not reader.page.select(".refused")  # The script's wrong attempt is for four monsters.
    assert reader.set(players=4).html == checked
    assert reader.set(players=6).press(RESET).html == checked


def test_undoing_the_only_answer_leads_back_to_the_checked_example():
    reader = Reader(scenario="three-ways-to-place-two")
    checked = reader.html
    assert not is_checked(tick(reader, "Black Cave", "Woods"))
    assert reader.press("Undo").html == checked


def test_an_answer_left_over_from_other_values_is_no_variation():
    reader = Reader(scenario=CHECK).set(lore=6).press("Roll at random")
    assert len(reader.state["answers"]) == 1
    assert is_checked(reader.set(lore=4))
    assert reader.state["answers"] == []


def test_an_example_is_checked_under_each_ruleset_that_it_was_run_with():
    both = Reader(scenario="no-detour", ruleset="2026")
    assert both.state["values"]["ruleset"] == "2026"
    assert is_checked(both) and RESET not in both.html
    assert is_checked(both.set(ruleset="classic"))
    assert both.press(RESET).state["values"]["ruleset"] == "2026"
    classic_only = Reader(scenario="a-swarm-attacks-three-times", ruleset="2026")
    assert is_checked(classic_only)
    assert not is_checked(classic_only.set(ruleset="2026"))


def test_readings_are_compared_only_while_they_differ():
    reader = Reader(scenario="terror-reaches-ten")
    assert len(reader.texts(".run")) == 2
    assert "now 6 doom tokens on the doom track (up from 5)" in story(reader)
    reader.press("Only a rise beyond 10 adds a doom token.")
    assert is_checked(reader) and len(reader.texts(".run")) == 1
    assert "now 6 doom tokens on the doom track (up from 5)" not in story(reader)
    reader.press("Side by side").set(terror=8)
    assert len(reader.texts(".run")) == 1 and not reader.page.select(".choose")


def test_a_point_that_the_2026_rules_settle_is_not_offered_under_them():
    reader = Reader(scenario="failing-to-evade-an-exhausted-enemy").set(ruleset="2026")
    assert reader.texts(".reading") == [
        "The 2026 rules settle this point: An exhausted enemy does not attack."
    ]
    assert not reader.page.select(".choose")


def test_another_open_point_is_offered_where_it_matters():
    reader = Reader(scenario="no-limit-at-terror-ten")
    assert "now 2 doom tokens" in story(reader)  # One for terror 10, and one for the gate.
    reader.press("Only a rise beyond 10 adds a doom token.")
    assert "now 1 doom token on" in story(reader) and not is_checked(reader)
    # A hunter looks up the reading for blocked routes, although here it has just one route.
    assert not Reader(scenario="a-hunter-closes-in").page.select(".choose")


def tap_at_random(reader, random):
    """Answer a question, if there is one."""
    if not (forms := reader.page.select(".asking")):
        return False
    form = random.choice(forms)
    action = any_action(form, random)
    if form.select(".ticking"):  # A pick that is refused again is kept only once.
        assert action["answer"] in reader.act(action).state["answers"]
        return True
    if "gather" in action:
        menus = [random.choice(menu.select("option")) for menu in form.select("select")]
        picked = [json.loads(option["value"]) for option in menus]
        action = {"answer": [action["gather"], picked if action.get("dice") else picked[0]]}
    before, answers = reader.html, len(reader.state["answers"])
    assert len(reader.act(action).state["answers"]) == answers + 1, action
    if random.random() < 0.2:
        assert reader.act({"undo": True}).html == before
    return True


# SOAK=N plays every scenario N times, in place of the sample.
ROUNDS = int(os.environ.get("SOAK", "0"))
PLAYED = SCENARIOS if ROUNDS else Random(1).sample([each for each in SCENARIOS if each.vary], 20)


@pytest.mark.parametrize("seed", range(ROUNDS or 1))
@pytest.mark.parametrize("scenario", PLAYED, ids=lambda each: each.id)
def test_random_values_and_answers_are_all_told(scenario, seed, monkeypatch):
    random = Random(f"{scenario.id} {seed}")
    language = random.choice(LANGUAGES)
    words = variations.words(language, scenario)
    monkeypatch.setattr(variations, "words", lambda *_given: words)
    reader = Reader(language, scenario=scenario.id, ruleset=random.choice(["classic", "2026"]))
    checked = reader.html
    assert is_checked(reader)
    values = {name: random.choice(options) for name, options in scenario.vary.items()}
    reader.set(**values, **({"ruleset": "2026"} if random.random() < 0.4 else {}))
    for group in reader.page.select(".choose"):
        reader.act(json.loads(random.choice(group.select("button"))["data-action"]))
    for _tap in range(60):  # A player who always passes up the way out can go on for ever.
        assert not reader.page.select(".varied > .question"), reader.state
        if not tap_at_random(reader, random):
            break
    assert values == scenario.defaults or not is_checked(reader)
    assert "{" not in reader.page.text and words.unknown_names == set()
    assert reader.send(state=reader.state)["html"] == reader.html  # As a link would open it.
    assert reader.act({"reset": True}).html == checked
