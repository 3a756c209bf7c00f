import threading

import pytest
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from arkham_rules_core.cli import main
from arkham_rules_core.cli.serving import listen
from support import unavailable
from support.browsers import MISSING, find_browser


@pytest.fixture(scope="session")
def cli():
    def invoke(*arguments):
        environment = {"ARKHAM_RULES_REPORT_URL": None}
        return CliRunner().invoke(
            main, map(str, arguments), env=environment, catch_exceptions=False
        )

    return invoke


@pytest.fixture(scope="session")
def site(cli, tmp_path_factory, pytestconfig):
    """The whole site. Any Sphinx warning fails the build."""
    if built := pytestconfig.getoption("site"):
        return built.resolve()
    out = tmp_path_factory.mktemp("served") / "under-a-path"
    result = cli("build", "--out", out, "--report-url", "https://example.org/new?page={page}&a=b")
    assert result.exit_code == 0, result.output
    return out


@pytest.fixture(scope="session")
def address(site):
    with listen(site.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{site.name}"
        server.shutdown()


@pytest.fixture(scope="session")
def browser():
    if not (path := find_browser()):
        unavailable(MISSING)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def phone(browser):
    """A page 360 px wide. Any console error or failed request fails the test."""
    page = browser.new_page(viewport={"width": 360, "height": 740})
    errors = []
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("response", lambda response: response.status >= 400 and errors.append(response.url))
    yield page
    page.close()
    assert errors == []
