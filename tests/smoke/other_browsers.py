"""Search, a live example and offline use in Firefox and WebKitGTK. `make smoke` runs this."""

import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from arkham_rules_core.site.sphinx.theme.offline import WORKER
from support.moody_host import OTHER_PAGE, PAGE, moody_host, rebuild


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. See docs/contributing/testing.md.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Reader:
    def __init__(self, driver, top):
        self.driver, self.top = driver, top

    def open(self, path):
        self.driver.get(f"{self.top}/{path}")

    def until(self, condition):
        script = f"return (async () => {condition})()"
        wait = WebDriverWait(self.driver, 120, 0.1)
        return wait.until(lambda driver: driver.execute_script(script), condition)

    def find(self, selector, words=""):
        element = f"document.querySelector('{selector}')"
        return self.until(f"{element}?.textContent.includes('{words}') && {element}")

    def searches(self):
        self.open("en/index.html")
        self.find("input[name=q]").send_keys("monster surge")
        self.find("#search-results a", "urge").click()
        self.find(":target", "urge")

    def varies_an_example(self):
        example = "#scenario-surge-in-a-full-town"
        self.open(f"en/{OTHER_PAGE}{example}")
        control = self.find(f"{example} [name=players]")
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        Select(control).select_by_value("4")
        self.find(f"{example} .standing", "Your own variation")


@pytest.fixture
def folder(site, tmp_path):
    return Path(shutil.copytree(site, tmp_path / "rules"))


@pytest.fixture
def host(folder):
    with moody_host(folder.parent) as host:
        yield host


@pytest.fixture(params=[firefox, webkit])
def reader(request, host):
    with request.param() as driver:
        yield Reader(driver, f"{host.origin}/rules")


def test_search_and_a_live_example(reader):
    reader.searches()
    reader.varies_an_example()


def test_offline_use_and_a_new_build_from_a_host_that_rewrites(reader, host, folder):
    host.rewrites = True
    reader.open("en/game-night.html")
    reader.find(".game-night button:enabled").click()
    reader.find(".live-notice", "Ready")

    page = folder / "en" / PAGE
    page.write_bytes(page.read_bytes().replace(b"<body", b"<body data-second", 1))
    rebuild(folder / "en")
    reader.open("en/index.html")
    reader.until(f"(await navigator.serviceWorker.getRegistration('{WORKER}')).waiting")

    host.always("drop")
    reader.open(f"en/{PAGE}")
    reader.find("body[data-second]")
    reader.searches()
    reader.varies_an_example()
    for fault in ("drop", 502, "stall"):
        host.always(fault)
        reader.open("")
        assert reader.driver.current_url == f"{reader.top}/en/index.html"
        reader.open(f"fr/{PAGE}")
        reader.find("#not-stored h1", "Pas de connexion")
    host.always(None)
    reader.find("#not-stored p a").click()
    reader.find("html[lang=fr] .colophon")
