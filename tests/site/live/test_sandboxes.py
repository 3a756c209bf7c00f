from playwright.sync_api import expect

from support.page_scripts import LAYOUT_FAULTS

SMALLEST_TARGET = """() => Math.min(...[...document.querySelectorAll('svg [data-action]')]
    .map(each => each.getBoundingClientRect().height))"""


def tap(phone, place):
    phone.locator(f"svg [data-action*='\"{place}\"']:visible").click()


def steps(phone):
    expect(phone.locator(".live[aria-busy=false]")).to_be_visible(timeout=120_000)
    return phone.locator(".steps")


def test_the_monster_sandbox_on_a_phone(phone, address):
    phone.goto(f"{address}/en/board-game/sandbox.html")
    tap(phone, "southside")
    tap(phone, "graveyard")  # Before the runtime has loaded: both taps must count.
    expect(steps(phone)).to_contain_text("black arrow from Southside to French Hill")
    expect(steps(phone)).to_contain_text("black arrow from the Graveyard to Rivertown")
    assert phone.evaluate(LAYOUT_FAULTS) == []
    assert phone.evaluate(SMALLEST_TARGET) >= 44
    phone.locator("[name=hexagon]").select_option(label="White")
    expect(steps(phone)).to_contain_text("white arrow from Southside to Uptown")

    phone.get_by_text("Use a keyboard instead").press("Enter")
    phone.locator("[name=place]").select_option(label="Southside")
    steps(phone)
    phone.get_by_role("button", name="Tap this place").press("Enter")
    expect(steps(phone)).not_to_contain_text("Southside")
    tap(phone, "sky")
    expect(phone.get_by_role("alert")).to_contain_text("Ghoul does not fly")
    expect(phone.get_by_role("alert")).to_be_in_viewport()


def test_the_hunter_sandbox_on_a_phone(phone, address):
    phone.goto(f"{address}/en/card-game/sandbox.html")
    phone.locator("[name=hand]:visible").select_option(label="One-way connection")
    steps(phone)
    tap(phone, "crypt")
    tap(phone, "garden")  # That connection is gone, which leaves Ada the nearer.
    expect(steps(phone)).to_contain_text("Prowler moves from the Crypt to the Chapel")
    assert phone.evaluate(LAYOUT_FAULTS) == []
    assert phone.evaluate(SMALLEST_TARGET) >= 44
    phone.get_by_role("button", name="Back to the example").click()
    expect(steps(phone)).to_contain_text("Prowler moves from the Crypt to the Garden")
