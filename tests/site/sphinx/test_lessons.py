"""The courses: what the build refuses, and a learner's way through them on a phone."""

import json

import pytest
from playwright.sync_api import expect

from support import DOCS
from support.axe import violations
from support.page_scripts import BLOCK_STORAGE
from support.pages import page

from .test_build_failures import build

COURSES = sorted(path.parts[-3] for path in DOCS.glob("*/learn/index.md"))
KEY = "arkham-rules.course.board-game"
RULE = ":::{rule} slots\n:source: reference Slots\n\nThere are some.\n:::\n"
# Only the 2026 rules have a slot for a hat.
HAT = """
::::{prediction} May she wear it?
```{scenario} ID
:compare: ruleset
>>> from arkham_rules_core.card_game import *
>>> ada = Investigator("Ada", resources=1, hand=[practice.felt_hat()])
>>> game = Game(investigators=[ada])
>>> play(game, ada, ada.hand[0])
classic: IllegalMove: slots
2026: allowed
```

:::{answer} Yes
:value: allowed
See {rule}`slots`.
:::

:::{answer} No
:value: IllegalMove: slots
It {rule}`needs a slot <slots>`.
:::
::::
"""
FAULTS = {
    "none": (":value: allowed", ":value: 7", 'prediction "none" has 0 right answers'),
    "two": (":value: allowed", ":value: IllegalMove: slots", '"two" has 2 right answers'),
    "unexplained": ("See {rule}`slots`.", "No.", '"Yes" of "unexplained" needs an explanation'),
    "no-literal": (":value: allowed", ":value: of course", '"Yes" needs a :value:'),
}


def test_bad_predictions_fail_the_build(tmp_path):
    bad = [HAT.replace("ID", id).replace(old, new) for id, (old, new, _) in FAULTS.items()]
    text = "".join(["# Hats\n", RULE, HAT.replace("ID", "sound"), *bad])
    done = build(tmp_path, text, game="card-game")
    for _old, _new, message in FAULTS.values():
        assert message in done.stderr
    assert 'prediction "sound"' not in done.stderr
    assert "Every lesson has predictions, and no other page has." in done.stderr
    sound = page(tmp_path / "out/card-game/page.html").select("#scenario-sound .answer")
    right = [each.select_one(".mark.right").parent["data-under"] for each in sound]
    assert right == ["2026", "classic"]


def finish_lesson(phone):
    """Tap the first answer, right or wrong, and watch the run."""
    predictions = phone.locator(".prediction.paced")
    expect(predictions.nth(1)).to_be_visible()
    for prediction in predictions.all():
        expect(prediction.locator(".mark:visible, .steps:visible")).to_have_count(0)
        prediction.locator(".answer > summary").first.click()
        expect(prediction.locator(".steps > li:visible")).to_have_count(1)
        if (rest := prediction.locator(".all-steps")).is_visible():
            rest.click()
        expect(prediction.locator("[data-tried=right] .mark.right:visible")).to_have_count(1)
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("game", COURSES)
def test_a_learner_finishes_the_course(phone, address, game):
    language = "ro" if game == "card-game" else "fr"
    phone.goto(index := f"{address}/{language}/{game}/learn/index.html")
    requests = []
    phone.on("request", lambda request: requests.append(request.url))
    count = phone.locator(".course li").count()
    assert 10 <= count <= 14
    phone.click(".course .start")
    for _ in range(count):
        finish_lesson(phone)
        phone.click(".onward")
    assert phone.url.endswith("first-game.html")
    assert not [url for url in requests if "pyodide" in url]
    phone.goto(index)
    expect(phone.locator(".course .done")).to_have_count(count)
    expect(phone.locator(".onward:visible")).to_have_attribute("href", "../first-game.html")


@pytest.mark.parametrize(
    ("lesson", "id", "rule"),
    [
        ("checks", "lesson-fours-fail", "skill-checks.html#rule-successes"),
        ("investigator", "lesson-focus-is-a-total", "upkeep.html#rule-focus"),
    ],
    ids=["one step", "three steps"],
)
def test_a_wrong_answer_is_explained_and_the_run_goes_a_step_a_tap(
    phone, address, lesson, id, rule
):
    phone.goto(f"{address}/en/board-game/learn/{lesson}.html")
    prediction = phone.locator(f"#scenario-{id}")
    wrong, right = prediction.locator(".answer").all()
    wrong.locator("summary").click()
    expect(wrong.locator(".mark")).to_have_text("Not this one.")
    expect(wrong.locator("a")).to_have_attribute("href", f"../{rule}")
    for shown in range(1, max(prediction.locator(".steps > li").count(), 2)):
        expect(prediction.locator(".steps > li:visible")).to_have_count(shown)
        expect(right.locator(".mark")).to_be_hidden()
        assert phone.evaluate("key => localStorage.getItem(key)", KEY) is None
        prediction.get_by_text("Next step").click()
    expect(right).to_have_attribute("data-tried", "right")
    expect(right.locator(".mark")).to_be_visible()
    saved = json.loads(phone.evaluate("key => localStorage.getItem(key)", KEY))
    assert saved == {"format": 1, "solved": [id]}


def test_a_lesson_shows_which_questions_are_solved(phone, address):
    phone.goto(f"{address}/en/board-game/learn/checks.html")
    expect(phone.locator(".prediction.paced")).to_have_count(3)
    expect(phone.locator(".solved:visible")).to_have_count(0)
    prediction = phone.locator("#scenario-lesson-fours-fail")
    prediction.locator(".answer > summary").last.click()
    expect(prediction.locator(".solved")).to_be_visible()
    phone.reload()
    expect(prediction.locator(".solved")).to_be_visible()
    expect(phone.locator(".solved:visible")).to_have_count(1)


def test_the_index_continues_and_starts_again(phone, address):
    phone.goto(f"{address}/en/board-game/learn/index.html")
    second = phone.locator(".course li a").nth(1).evaluate("link => link.href")
    phone.click(".start")
    finish_lesson(phone)
    phone.go_back()
    expect(phone.locator(".resume:visible")).to_have_attribute("href", second)
    phone.click(".forget")
    phone.reload()
    expect(phone.locator(".onward:visible")).to_have_text("Start")
    expect(phone.locator(".course .done")).to_have_count(0)


def test_progress_in_a_newer_format_is_kept(phone, address):
    phone.goto(f"{address}/en/board-game/learn/index.html")
    phone.evaluate('key => localStorage.setItem(key, \'{"format":2,"solved":[]}\')', KEY)
    phone.click(".start")
    finish_lesson(phone)
    phone.click(".lesson-place a")
    expect(phone.locator(".unreadable")).to_be_visible()
    assert json.loads(phone.evaluate("key => localStorage.getItem(key)", KEY))["format"] == 2


@pytest.mark.parametrize("game", COURSES)
def test_a_course_works_with_storage_blocked(phone, address, game):
    phone.add_init_script(BLOCK_STORAGE)
    phone.goto(f"{address}/en/{game}/learn/index.html")
    expect(phone.locator(".course .blocked")).to_be_visible()
    phone.click(".start")
    finish_lesson(phone)
    phone.click(".onward")
    expect(phone.locator(".lesson-place")).to_contain_text("Lesson 2 of")


def test_a_lesson_works_without_javascript(browser, address):
    with browser.new_page(java_script_enabled=False) as plain:
        plain.goto(f"{address}/en/board-game/learn/investigator.html")
        prediction = plain.locator("#scenario-lesson-focus-is-a-total")
        expect(prediction.locator(".mark:visible, .steps:visible, button:visible")).to_have_count(0)
        prediction.locator(".answer > summary").last.click()
        expect(prediction.locator(".mark:visible")).to_have_text("Right.")
        prediction.locator(".walk > summary").click()
        expect(prediction.locator(".steps > li:visible")).to_have_count(3)


def test_a_verdict_follows_the_readers_ruleset(phone, address, site):
    lessons = sorted((site / "en/card-game/learn").glob("*.html"))
    differing = [path for path in lessons if page(path).select(".answer [data-under]")]
    assert differing, "No card game prediction has an answer that depends on the ruleset."
    phone.goto(f"{address}/en/card-game/learn/{differing[0].name}")
    answer = phone.locator(".answer:has([data-under=classic] .right)").first
    answer.locator("summary").click()
    for ruleset, verdict in (("classic", "right"), ("2026", "wrong")):
        phone.click(f".ruleset-choice [value='{ruleset}']")
        expect(answer).to_have_attribute("data-tried", verdict)
        expect(answer.locator(".mark:visible")).to_have_class(f"mark {verdict}")


def test_axe_finds_no_violation_in_a_lesson(phone, address):
    phone.goto(f"{address}/en/board-game/learn/checks.html")
    finish_lesson(phone)
    assert violations(phone) == {}
    phone.click(".lesson-place a")
    expect(phone.locator(".course .done")).to_have_count(1)
    assert violations(phone) == {}


def test_only_a_course_loads_its_files_and_the_search_leaves_it_out(site):
    assert "lessons." not in (site / "en/board-game/turn.html").read_text("utf-8")
    entries = json.loads((site / "en/search/data.json").read_text("utf-8"))["entries"]
    assert entries
    assert not [each["url"] for each in entries if "/learn/" in each["url"] and "#" in each["url"]]
