import json

from playwright.sync_api import expect

PAGE = "en/board-game/rulings/surges.html#scenario-surge-in-a-full-town"
ID = "surge-in-a-full-town"
SLOW = 120_000


def open_editor(phone):
    fold = phone.locator(f'[data-edits="{ID}"]')
    fold.locator("summary").click()
    fold.get_by_role("button", name="Edit", exact=True).click()
    return fold.locator(".playground")


def press(editor, name):
    editor.get_by_role("button", name=name, exact=True).click()


def test_an_edit_survives_a_reload_and_downloads_as_a_file_that_checks(
    phone, address, cli, tmp_path
):
    fetched = []
    phone.on("request", lambda request: fetched.append(request.url))
    phone.goto(f"{address}/{PAGE}")
    assert not [each for each in fetched if "/playground/" in each]
    editor = open_editor(phone)
    field = editor.get_by_role("textbox")
    original = field.input_value()
    assert original.startswith(":vary: players 1..4, outskirts 0..4\n\n>>> from")
    edited = f'{original}>>> print("`" * 4)\n````\n'
    field.fill(edited)

    phone.reload()
    open_editor(phone)
    expect(field).to_have_value(edited)
    press(editor, "Back to the original")
    expect(field).to_have_value(original)
    press(editor, "Bring back my edit")
    with phone.expect_download() as download:
        press(editor, "Download")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert edited in file.read_text("utf-8")
    report = json.loads(cli("check", file, "--json").stdout)
    assert (report["scenarios"], report["failed"]) == (1, [])
    assert phone.url == f"{address}/{PAGE}"
    assert not [each for each in fetched if ".gzip" in each]


def test_an_endless_loop_is_stopped_and_no_run_affects_the_next(phone, address):
    phone.clock.install()
    phone.goto(f"{address}/{PAGE}")
    editor = open_editor(phone)
    field, notice = editor.get_by_role("textbox"), editor.get_by_role("status")
    original = field.input_value()

    field.fill(">>> while True: pass")
    press(editor, "Run")
    phone.clock.fast_forward(60_000)  # Loading does not count.
    expect(notice).to_have_text("Running…", timeout=SLOW)
    press(editor, "Stop")
    expect(notice).to_have_text("Stopped. Your text is unchanged.")
    press(editor, "Run")
    expect(notice).to_have_text("Running…", timeout=SLOW)
    phone.clock.fast_forward(10_000)
    expect(notice).to_contain_text("time limit of 10 seconds")

    field.fill(">>> import arkham_rules_core.board_game as rules\n>>> del rules.surge\n>>> 1 / 0")
    press(editor, "Run")
    expect(editor.locator("li.wrong")).to_contain_text("ZeroDivisionError", timeout=SLOW)
    press(editor, "Line 3")
    assert field.evaluate("f => f.value.slice(f.selectionStart, f.selectionEnd)") == ">>> 1 / 0"

    field.fill(original)
    expect(editor.get_by_text("changed the text since this run")).to_be_visible()
    press(editor, "Run")
    expect(editor.locator(".summary")).to_have_text("Your copy passes its checks.", timeout=SLOW)
    expect(editor.locator("figure svg")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360
