"""Live examples and their share links. Each test that boots the runtime does several things."""

import re

import pytest
from playwright.sync_api import expect

PAGE = "board-game/rulings/surges.html"
ID = "scenario-four-monsters-for-three-gates"
SLOW = 120_000
# Made by the first release: five players, and the spare monster on the Woods. Never change it.
VERSION_1 = (
    "1.scenario-four-monsters-for-three-gates.eyJ2YWx1ZXMiOnsicGxheWVycyI6NX0sImFuc3dlcnMiOlt"
    "bInN1cmdlIixbImdyYXZleWFyZCIsIndpdGNoLWhvdXNlIiwid2l0Y2gtaG91c2UiLCJ3b29kcyIsIndvb2RzIl1"
    "dXX0.y36hgx"
)

# The bar can come and go between two looks.
WATCH_FOR_PROGRESS = """(element) => new MutationObserver(() => {
    window.progressWasShown ||= element.querySelector(".live-notice progress")?.checkVisibility();
}).observe(element, { childList: true, subtree: true })"""


def example(page):
    return page.locator(f"#{ID} .live")


def settle(page):
    expect(example(page)).to_have_attribute("aria-busy", "false", timeout=SLOW)


def tap(page, label):
    example(page).get_by_role("button", name=label).first.click()
    settle(page)


def runtime_requests(page):
    seen = []
    is_runtime = re.compile(r"\.gzip|/worker\.js").search
    page.on("request", lambda request: is_runtime(request.url) and seen.append(request.url))
    return seen


def share_out(page, points):
    for taker, count in points.items():
        example(page).locator(".ticks").get_by_label(taker).select_option(str(count))
    tap(page, "Confirm")


def test_a_reader_varies_a_ruling_and_a_friend_opens_it_in_french(phone, address):
    fetched = runtime_requests(phone)
    phone.goto(f"{address}/en/{PAGE}#{ID}", wait_until="networkidle")
    live = example(phone)
    checked = live.locator(".steps > li").all_text_contents()
    assert fetched == []

    live.evaluate(WATCH_FOR_PROGRESS)
    live.get_by_label("Players").select_option("5")
    settle(phone)
    assert fetched
    assert phone.evaluate("window.progressWasShown")
    expect(live.locator(".standing")).to_have_text("Your own variation")
    share_out(phone, {"Witch House": 1, "Woods": 2, "Graveyard": 2})
    expect(live.locator(".asking .refusal")).to_contain_text("more than the surging gate")
    expect(live.locator(".asking .refusal")).to_be_in_viewport()
    share_out(phone, {"Witch House": 2, "Woods": 1})  # The form has kept the Graveyard's two.
    expect(live.locator(".asking")).to_have_count(0)
    tap(phone, "Undo")
    share_out(phone, {"Witch House": 2, "Graveyard": 1})
    steps = live.locator(".steps > li").count()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360

    tap(phone, "Share this situation")
    link = live.get_by_label("The link to this situation:").input_value()
    expect(phone).to_have_url(link)
    tap(phone, "Back to the checked example")
    expect(live.locator(".steps > li")).to_have_text(checked)
    expect(phone).not_to_have_url(re.compile("try="))

    phone.goto(link.replace("/en/", "/fr/"))
    settle(phone)
    expect(live.locator(".standing")).to_have_text("Votre propre variante")
    expect(live.locator(".standing")).to_be_in_viewport()
    expect(live.get_by_label("Joueurs")).to_have_value("5")
    expect(live.locator(".steps > li")).to_have_count(steps)
    expect(live.locator(".asking")).to_have_count(0)


def test_a_link_from_the_first_release_still_opens(phone, address):
    phone.goto(f"{address}/en/{PAGE}?try={VERSION_1}")
    settle(phone)
    live = example(phone)
    expect(live.get_by_label("Players")).to_have_value("5")
    expect(live.locator(".asking")).to_have_count(0)
    steps = live.locator(".steps").inner_text()
    assert steps.count("Woods") > steps.count("Graveyard") > 0


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (VERSION_1[:-20], "This link is damaged"),
        (VERSION_1.replace(ID, "scenario-unheard-of"), "This link is damaged"),
        (f"2{VERSION_1[1:]}", "a newer version of the site"),
    ],
    ids=["cut short", "unknown scenario", "newer"],
)
def test_a_link_that_cannot_be_read_says_so_and_loads_nothing(phone, address, link, message):
    fetched = runtime_requests(phone)
    phone.goto(f"{address}/en/{PAGE}?try={link}")
    expect(phone.locator(".live-notice.fault")).to_contain_text(message, timeout=SLOW)
    expect(phone.locator(".live-notice.fault")).to_be_in_viewport()
    expect(phone.locator(".varied")).to_have_count(0)
    assert fetched == []


def test_markup_in_a_link_never_reaches_the_page(phone, address):
    phone.goto(f"{address}/en/{PAGE}#{ID}")
    markup = "<b id=planted>5</b>"
    state = {"values": {"players": markup}, "answers": [[markup, markup]]}
    write = "async ([at, id, state]) => (await import(at)).writeLink(id, state).href"
    phone.goto(phone.evaluate(write, [f"{address}/en/_static/js/live/link.js", ID, state]))
    settle(phone)
    expect(example(phone).locator(".fault")).to_contain_text("This link is damaged")
    expect(example(phone).get_by_label("Players")).to_have_value("4")
    expect(phone.locator("#planted")).to_have_count(0)


def test_the_example_stays_if_the_runtime_cannot_be_loaded(browser, address):
    with browser.new_context(
        viewport={"width": 360, "height": 740}, service_workers="block"
    ) as own:
        own.route(re.compile(r"\.gzip"), lambda route: route.abort())
        page = own.new_page()
        page.goto(f"{address}/en/{PAGE}#{ID}")
        live = example(page)
        checked = live.locator(".steps > li").all_text_contents()
        live.get_by_label("Players").select_option("5")
        settle(page)
        expect(live.locator(".fault")).to_contain_text("could not be loaded")
        expect(live.locator(".steps > li")).to_have_text(checked)
        expect(live.get_by_label("Players")).to_have_value("4")
