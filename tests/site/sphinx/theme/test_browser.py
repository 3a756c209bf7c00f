import pytest
from playwright.sync_api import expect

from support.page_scripts import LAYOUT_FAULTS
from support.readers import switch_to

RULING = "board-game/rulings/surges.html#ruling-overflow-during-a-surge"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(
    ("language", "word"), [("en", "overflow again"), ("fr", "Périphérie"), ("ro", "din nou")]
)
def test_a_ruling_on_a_phone(phone, address, language, word, scheme):
    phone.emulate_media(color_scheme=scheme)
    phone.goto(f"{address}/{language}/{RULING}")
    ruling = phone.locator("#ruling-overflow-during-a-surge")
    expect(ruling.locator(".verdict")).to_be_in_viewport()
    expect(ruling.locator(".verdict")).to_contain_text(word)
    expect(ruling.locator(".steps > li")).to_have_count(9)
    expect(ruling.locator("svg.diagram")).to_be_visible()
    expect(ruling.locator("pre")).to_be_attached()  # What is missing counts as hidden.
    expect(ruling.locator("pre")).to_be_hidden()
    assert phone.evaluate(LAYOUT_FAULTS) == []
    ruling.locator(".steps a").first.click()
    expect(phone.locator("#rule-monster-surge")).to_be_in_viewport()


def test_a_question_that_fills_its_last_line_has_no_empty_line_under_it(phone, address):
    phone.goto(f"{address}/en/{RULING}")
    heights = phone.locator(".ruling > h2").first.evaluate("""(heading) => {
        heading.firstChild.data = "Where?";
        const roomy = heading.offsetHeight;
        const words = document.createRange();
        words.selectNode(heading.firstChild);
        heading.style.width = `${words.getBoundingClientRect().width + 1}px`;
        return [roomy, heading.offsetHeight];
    }""")
    assert heights[0] == heights[1]


def test_the_layout_check_sees_overlaps_small_labels_and_sideways_scroll(phone, address):
    phone.goto(f"{address}/en/{RULING}")
    phone.evaluate("""() => {
        const label = document.querySelector('svg.diagram text');
        label.after(label.cloneNode(true));
        label.ownerSVGElement.setAttribute('font-size', 8);
        document.body.style.width = '500px';
    }""")
    assert {fault.split(":")[0] for fault in phone.evaluate(LAYOUT_FAULTS)} == {
        "overlap",
        "small",
        "scroll",
    }


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_diagram_labels_stand_out_from_their_ground(phone, address, scheme):
    def luminance(selector, property):
        colour = phone.locator(selector).first.evaluate(
            f"each => getComputedStyle(each).{property}"
        )
        channels = [(int(part) / 255) ** 2.2 for part in colour.strip("rgb()").split(",")]
        return 0.05 + sum(
            weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), channels, strict=True)
        )

    phone.emulate_media(color_scheme=scheme)
    phone.goto(f"{address}/en/board-game/town.html")
    for label in ("text.ink", "text.muted"):
        for ground in ("rect.place", "rect.street"):
            darker, lighter = sorted([luminance(label, "fill"), luminance(ground, "fill")])
            assert lighter / darker >= 4.5
    assert (luminance("rect.place", "fill") < 0.2) == (scheme == "dark")


def test_the_language_switcher_keeps_the_page_and_the_anchor(phone, address):
    phone.goto(f"{address}/en/{RULING}")
    switch_to(phone, "ro")
    expect(phone).to_have_url(f"{address}/ro/{RULING}")
    phone.locator("#ruling-doom-at-terror-ten .headerlink").dispatch_event("click")
    switch_to(phone, "fr")
    expect(phone).to_have_url(
        f"{address}/fr/board-game/rulings/surges.html#ruling-doom-at-terror-ten"
    )


def test_a_link_to_an_example_unfolds_it(phone, address):
    phone.goto(f"{address}/en/card-game/hunters.html#scenario-no-detour")
    expect(phone.locator("#scenario-no-detour .steps")).to_be_visible()


def order_of_rulesets(page):
    blocks = page.locator("#rule-slots .ruleset, #scenario-rulesets-slots .run")
    return blocks.evaluate_all("all => all.map(each => each.dataset.ruleset)")


def test_the_reader_is_asked_once_and_their_ruleset_comes_first(phone, address):
    phone.goto(f"{address}/en/card-game/playing-cards.html")
    expect(phone.locator(".ruleset-choice .ask")).to_be_visible()
    assert order_of_rulesets(phone) == ["classic", "2026"]
    phone.get_by_role("button", name="2026", exact=True).click()
    assert order_of_rulesets(phone) == ["2026", "classic"]
    phone.goto(f"{address}/fr/card-game/rulesets.html")
    expect(phone.locator(".ruleset-choice [aria-pressed=true]")).to_have_text("2026")
    expect(phone.locator(".ruleset-choice .caveat:visible")).to_contain_text("Grimoire")
    assert order_of_rulesets(phone) == ["2026", "classic"]
    phone.locator("button[value=classic]").click()
    assert order_of_rulesets(phone) == ["classic", "2026"]


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('blocked'); } })",
        "localStorage.setItem('arkham-rules.ruleset', '<b>1999')",
    ],
)
def test_the_ruleset_question_survives_bad_storage(phone, address, storage):
    phone.add_init_script(storage)
    phone.goto(f"{address}/en/card-game/playing-cards.html")
    expect(phone.locator(".ruleset-choice .ask")).to_be_visible()
    phone.get_by_role("button", name="2026", exact=True).click()
    assert order_of_rulesets(phone) == ["2026", "classic"]


def test_a_spoiler_stays_folded(phone, address):
    phone.goto(f"{address}/en/card-game/hunters.html")
    expect(phone.locator(".spoiler > p")).to_be_visible()
    expect(phone.locator(".spoiler .scenario").first).to_be_attached()
    expect(phone.locator(".spoiler .scenario").first).to_be_hidden()


def test_a_player_reaches_a_ruling_without_javascript(browser, address):
    page = browser.new_page(java_script_enabled=False)
    page.goto(f"{address}/")
    page.get_by_role("link", name="English").click()
    page.locator(".game.card-game > p a").click()
    page.locator(".questions").get_by_text("Does a hunter go for its prey").click()
    expect(page.locator("#ruling-prey-or-nearest .steps")).to_contain_text("Prowler engages Ada")
    page.close()
