from playwright.sync_api import expect


def test_a_tap_enlarges_a_neighbourhood_and_shows_its_english_names(phone, address):
    phone.goto(f"{address}/fr/board-game/town.html")
    town = phone.locator("figure .town").first
    assert town.bounding_box()["height"] <= 740
    woods = town.locator("text", has_text="Bois").first
    small = woods.bounding_box()["width"]
    expect(town.locator("text", has_text="(Woods)")).to_be_hidden()
    woods.click()
    large = phone.get_by_role("dialog").locator(".chosen")
    assert large.locator("text", has_text="Bois").bounding_box()["width"] > 1.7 * small
    expect(large.locator("text", has_text="(Woods)")).to_be_in_viewport()
    phone.get_by_role("button", name="Revenir au plan").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_the_keyboard_enlarges_a_neighbourhood_and_comes_back(phone, address):
    phone.goto(f"{address}/en/board-game/town.html")
    lens = phone.get_by_role("button", name="Enlarge Uptown").first
    lens.press("Enter")
    expect(phone.get_by_role("dialog", name="Enlarge Uptown")).to_be_visible()
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(lens).to_be_focused()


def test_a_tap_on_an_enlarged_place_puts_a_piece_there_in_the_sandbox(phone, address):
    phone.goto(f"{address}/en/board-game/sandbox.html")
    phone.get_by_role("button", name="Enlarge Rivertown").click()
    phone.get_by_role("dialog").locator(".chosen [data-action*='graveyard']").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.locator(".town")).to_contain_text("Graveyard → Rivertown", timeout=120_000)
