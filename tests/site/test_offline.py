"""The service worker, under a sub-path, with a server that really stops."""

import gzip
import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.hosting import hosted

PAGE, STYLE = "board-game/goal.html", "_static/css/rules.css"
BUILD_SHOWN = """() => [
    document.body.dataset.build ?? "first",
    getComputedStyle(document.body).getPropertyValue("--build") || "first",
]"""
# Resolves with the last state of the worker that the server now offers.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise((done) => (worker.onstatechange = done));
    }
    return worker?.state ?? "redundant";
}"""
FRONT_DOOR = """async () => {
    while (!(await navigator.serviceWorker.getRegistration("../../"))?.active) {
        await new Promise((done) => setTimeout(done, 50));
    }
}"""


@pytest.fixture
def reader(browser):
    context = browser.new_context(viewport={"width": 360, "height": 740})
    context.set_default_timeout(90_000)
    yield context.new_page()
    context.close()


def visit(page, address):
    page.goto(address)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def test_after_one_visit_a_language_and_its_search_need_no_server(reader, site):
    with hosted(site.parent) as origin:
        top = f"{origin}/{site.name}"
        visit(reader, f"{top}/fr/{PAGE}")
        reader.evaluate(FRONT_DOOR)
    # Take away the browser's own cache too.
    reader.context.new_cdp_session(reader).send("Network.clearBrowserCache")
    failed = []
    reader.on("requestfailed", lambda request: failed.append(request.url))

    pages = {
        path.relative_to(site).as_posix(): path.read_text("utf-8")
        for path in (site / "fr").rglob("*.html")
    }
    assets = {
        (site / name).parent.joinpath(link).resolve().relative_to(site).as_posix()
        for name, text in pages.items()
        for link in re.findall(r'<(?:script|link|img)\b[^>]* (?:src|href)="([^"?:#]+)["?]', text)
    }
    wanted = sorted(name for name in {*pages, *assets} if name.startswith("fr/"))
    sizes = reader.evaluate(
        "all => Promise.all(all.map(async each => (await (await fetch(each)).blob()).size))",
        [f"{top}/{name}" for name in wanted],
    )
    assert sizes == [(site / name).stat().st_size for name in wanted]

    reader.goto(f"{top}/fr/")
    reader.locator("input[name=q]").fill("vague de monstres")
    reader.locator("#search-results a").first.click()
    expect(reader.locator(":target")).to_contain_text(re.compile("vague", re.IGNORECASE))
    reader.goto(f"{top}/fr/search.html?q=chasseur&game=card-game")
    expect(reader.locator("#search-results a").first).to_be_visible()
    assert [url for url in failed if "favicon" not in url] == []  # The tab asks, not the page.
    for door in ("", "fr"):
        reader.goto(f"{top}/{door}")
        expect(reader).to_have_url(f"{top}/fr/index.html")
    with pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
        reader.goto(f"{top}/en/{PAGE}")


def edit(folder, name, old, new):
    """Change a file as a new build would: with its hash, and the worker's version."""

    def digest():
        return b64encode(sha256((folder / name).read_bytes()).digest()).decode()

    before, worker = digest(), folder / "service-worker.js"
    (folder / name).write_bytes((folder / name).read_bytes().replace(old, new, 1))
    script = worker.read_text("utf-8").replace(before, digest())
    worker.write_text(re.sub(r"(?<=\$\{SCOPE\} )\w+", r"\g<0>x", script), "utf-8")


def test_a_new_build_replaces_the_old_whole_or_not_at_all(reader, site, tmp_path):
    folder = shutil.copytree(site / "en", tmp_path / "rules/en")
    with hosted(tmp_path) as origin:
        address = f"{origin}/rules/en/{PAGE}"
        visit(reader, address)
        other_tab = reader.context.new_page()
        other_tab.goto(address)
    old_style = (folder / STYLE).read_bytes()
    edit(folder, PAGE, b"<body", b'<body data-build="second"')
    edit(folder, STYLE, b"/*", b"body { --build: second; } /*")
    new_style = (folder / STYLE).read_bytes()

    (folder / STYLE).write_bytes(old_style)  # The upload is half done.
    with hosted(tmp_path, urlsplit(origin).port):
        assert reader.evaluate(UPDATE) == "redundant"
        reader.reload()
        assert reader.evaluate(BUILD_SHOWN) == ["first", "first"]
        assert reader.evaluate(UPDATE) == "redundant"

        (folder / STYLE).write_bytes(new_style)
        assert reader.evaluate(UPDATE) == "installed"
        assert "data-build" not in reader.evaluate("async () => (await fetch('')).text()")

    reader.goto(f"{address}?again", wait_until="commit")
    for tab in (reader, other_tab):
        tab.wait_for_selector("body[data-build] .colophon")
        tab.wait_for_load_state()
        assert tab.evaluate(BUILD_SHOWN) == ["second", "second"]
    assert len(reader.evaluate("caches.keys()")) == 1


def test_after_game_night_the_controls_need_no_server_even_in_a_new_build(reader, site, tmp_path):
    folder = shutil.copytree(site / "en", tmp_path / "rules/en")
    with hosted(tmp_path) as origin:
        visit(reader, f"{origin}/rules/en/index.html")
        stored = "async () => (await caches.keys()).filter(name => name.endsWith('runtime'))"
        assert reader.evaluate(stored) == []
        reader.locator(".colophon").get_by_text("Download for game night").click()
        reader.get_by_role("button", name="Download for game night").click()
        expect(reader.locator(".live-notice")).to_contain_text("Ready", timeout=90_000)

        data = folder / "live/pages-en.json.gzip"
        old = data.read_bytes()
        new = gzip.compress(gzip.decompress(old).replace(b"Monster surge", b"Second build"))
        data.write_bytes(new)
        hashes = [sha256(each).hexdigest().encode() for each in (old, new)]
        edit(folder, "live/manifest.json", *hashes)
        assert reader.evaluate(UPDATE) == "installed"
    reader.context.new_cdp_session(reader).send("Network.clearBrowserCache")
    with reader.expect_navigation():
        reader.evaluate(
            "navigator.serviceWorker.ready.then(each => each.waiting.postMessage('take-over'))"
        )
    reader.goto(f"{origin}/rules/en/board-game/rulings/surges.html")
    example = reader.locator("[data-scenario=surge-in-a-full-town]")
    example.locator("[name=players]").select_option("4")
    expect(example.locator(".varied .cites").first).to_contain_text("Second build", timeout=90_000)


def test_chromium_would_install_the_site(phone, site, address):
    phone.goto(f"{address}/ro/{PAGE}")
    session = phone.context.new_cdp_session(phone)
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == f"{address}/ro/index.html"
    assert found["manifest"]["scope"] == f"{address}/ro/"
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in errors} <= {"in-incognito"}
    manifest = json.loads(found["data"])
    assert (manifest["lang"], manifest["display"]) == ("ro", "standalone")
    for icon, size in zip(manifest["icons"], (192, 512), strict=True):
        header = (site / "ro" / icon["src"]).read_bytes()[16:24]
        assert (icon["sizes"], header) == (f"{size}x{size}", size.to_bytes(4) * 2)
