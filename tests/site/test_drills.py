from playwright.sync_api import expect

PATIENCE = 120_000
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
})"""


def tap(page, button):
    shown = page.locator(".drills:visible").element_handle()
    button.click()
    page.wait_for_function("view => !view.isConnected", arg=shown, timeout=PATIENCE)
    page.wait_for_selector(".live[aria-busy=false]", timeout=PATIENCE)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def answer(page, place=0):
    tap(page, page.locator(".options button:visible").nth(place))
    expect(page.locator(".mark")).to_be_in_viewport()
    expect(page.locator(".onward")).to_be_in_viewport()


def onward(page):
    tap(page, page.get_by_role("button", name="Next question"))
    expect(page.locator(".about")).to_be_in_viewport()


def test_a_missed_question_comes_back_after_a_reload(phone, address):
    phone.goto(f"{address}/en/card-game/drills.html")
    phone.get_by_role("button", name="2026 core set").click()
    first = phone.locator(".facts:visible, .chance:visible").all_inner_texts()
    # Agility 5, a wild icon and this token beat difficulty 3.
    assert "Agility: 5" in first[0]
    answer(phone, 1)
    expect(phone.locator(".mark")).to_contain_text("Not this one. The answer is: yes.")
    expect(phone.locator(".drills .ruleset-note")).to_contain_text("2026 rules")
    link = phone.locator(".steps a").first.evaluate("link => link.href")
    assert f'id="{link.partition("#")[2]}"' in phone.request.get(link).text()

    phone.reload()
    expect(phone.locator(".mark")).to_be_visible(timeout=PATIENCE)
    expect(phone.locator(".score")).to_have_text("Right: 0 of 1 · To come back: 1")
    for _other in range(3):
        onward(phone)
        answer(phone)
    onward(phone)
    assert phone.locator(".facts, .chance").all_inner_texts() == first
    answer(phone)
    expect(phone.locator(".mark")).to_have_text("Right: yes.")


def test_the_drills_work_with_storage_blocked(phone, address):
    phone.add_init_script(BLOCK_STORAGE)
    phone.goto(f"{address}/en/board-game/drills.html")
    phone.get_by_label("Topic").select_option(label="Monster movement")
    expect(phone.locator(".drills figure svg")).to_be_visible(timeout=PATIENCE)
    for _question in range(2):
        answer(phone)
        onward(phone)
    expect(phone.locator(".score")).to_contain_text("of 2")
