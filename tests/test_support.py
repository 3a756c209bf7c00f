"""How `make test` gets a browser, with nothing really installed."""

import pytest

from support import browsers, unavailable


@pytest.mark.parametrize(
    ("on_path", "root", "installers"),
    [
        (True, True, []),
        (False, False, ["playwright"]),
        (False, True, ["playwright", "update", "install"]),
    ],
)
def test_the_order_in_which_a_browser_is_sought(monkeypatch, on_path, root, installers):
    tried = []
    present = ["apt-get", "chromium"] if on_path else ["apt-get"]
    monkeypatch.setattr(browsers.shutil, "which", lambda name: name if name in present else None)
    monkeypatch.setattr(browsers, "playwrights_own", lambda: None)
    monkeypatch.setattr(browsers, "is_root", lambda: root)
    monkeypatch.setattr(
        browsers, "attempt", lambda *words: tried.append(words[1 + (words[1] == "-m")])
    )
    assert browsers.get_browser() == ("chromium" if on_path else None)
    assert tried == installers


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_tool_is_a_skip_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as raised:
        unavailable("No browser.")
    assert raised.type is outcome.Exception
