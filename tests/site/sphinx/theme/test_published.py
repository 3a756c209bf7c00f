"""Ids and addresses are permanent: one that goes must redirect."""

import pytest
from playwright.sync_api import expect

from arkham_rules_core.site import redirects
from arkham_rules_core.site.build import sphinx_runs
from arkham_rules_core.site.build.live_controls import controls_to_publish
from support import LANGUAGES
from support.hosting import hosted
from support.published import addresses, listed, lost
from support.small_site import small_site

MOVES = {
    "board-game/old/gone.html": "board-game/page-1.html",
    "board-game/old/gone.html#rule-old": "board-game/page-0.html#rule-rule-0",
    "board-game/page-0.html#scenario-old": "board-game/page-1.html#scenario-scenario-1",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_published_address_is_lost(site, language):
    gone = lost(listed(), addresses(site / language), redirects.redirects())
    assert not gone, f"Put these back, or add them to conf/redirects.toml: {gone[:20]}"


def test_every_address_is_on_the_list(site):
    new = sorted(addresses(site / "en") - listed())
    assert not new, f"Run `make published` to list: {new[:20]}"


def test_no_redirect_hides_an_address_in_use(site):
    assert not addresses(site / "en") & redirects.redirects().keys()


def test_an_address_is_lost_unless_its_redirect_leads_somewhere():
    published = ["a.html", "a.html#x", "a.html#y", "b.html#z", "c.html"]
    present = {"b.html", "b.html#x"}
    assert lost(published, present, {}) == published
    moves = {"a.html": "b.html", "b.html#z": "b.html#x", "c.html": "d.html"}
    assert lost(published, present, moves) == ["a.html#y", "c.html"]


def test_explain_takes_a_former_id(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(redirects, "REDIRECTS", tmp_path / "redirects.toml")
    redirects.REDIRECTS.write_text('"a.html#scenario-old" = "a.html#scenario-surge-in-a-full-town"')
    assert cli("explain", "old").output == cli("explain", "surge-in-a-full-town").output


@pytest.fixture(scope="module")
def moved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("moved")
    settings = {f"arkham_redirects.{old}": new for old, new in MOVES.items()}
    with small_site(folder, pages=2, settings=settings):
        sphinx_runs.build_site(folder / "out", ["en"], "", live=controls_to_publish(folder / "out"))
    with hosted(folder / "out") as origin:
        yield f"{origin}/en/board-game"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("old/gone.html", "page-1.html"),
        ("old/gone.html#rule-rule-1", "page-1.html#rule-rule-1"),
        ("old/gone.html#rule-old", "page-0.html#rule-rule-0"),
        ("page-0.html#constructor", "page-0.html#constructor"),
    ],
)
def test_a_reader_is_led_to_the_new_place(phone, moved, old, new):
    phone.goto(f"{moved}/{old}", wait_until="commit")
    expect(phone.locator("h1")).to_be_visible()
    expect(phone).to_have_url(f"{moved}/{new}")


def test_a_gone_page_redirects_with_no_javascript(browser, moved):
    with browser.new_context(java_script_enabled=False) as context:
        (reader := context.new_page()).goto(f"{moved}/old/gone.html", wait_until="commit")
        expect(reader).to_have_url(f"{moved}/page-1.html")


def test_a_share_link_outlives_its_scenarios_id(phone, moved):
    phone.goto(f"{moved}/page-0.html")
    link = phone.evaluate("""async () => {
        const { writeLink } = await import("../_static/js/live/link.js");
        return writeLink("scenario-old", { values: { players: 1 }, answers: [] }).href;
    }""")
    phone.goto(link, wait_until="commit")
    expect(phone.locator(".standing")).to_have_text("Your own variation", timeout=120_000)
    expect(phone.locator("#scenario-scenario-1").get_by_label("Players")).to_have_value("1")
