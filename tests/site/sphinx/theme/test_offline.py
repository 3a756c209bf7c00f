"""The service workers, under a sub-path, with hosts that stop, stall, fail and rewrite."""

import gzip
import json
import re
import shutil
import threading
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from arkham_rules_core.site.build import server
from arkham_rules_core.site.sphinx.theme.offline import WORKER
from support import ROOT, contents
from support.hosting import hosted
from support.moody_host import OTHER_PAGE, PAGE, abridge, moody_host, rebuild
from support.small_site import small_site

STYLE = "_static/css/site.css"
RELEASED = Path(__file__).with_name("released")
PICTURES = ("map #2.png", "100%.png", "50%25.png", "why?.png", "hartă é.png", "a&b+c,[d].png")
BUILD_SHOWN = """() => [
    document.body.dataset.build ?? "first",
    getComputedStyle(document.body).getPropertyValue("--build") || "first",
]"""
# Resolves with the state in which the worker that the host now offers ends its installation.
# The browser looks for updates by itself too, and `update` would join one that is under way.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    async function outcome(worker) {
        while (worker?.state === "installing") {
            await new Promise((done) => (worker.onstatechange = done));
        }
        return worker?.state ?? "redundant";
    }
    await outcome(registration.installing);
    await registration.update();
    return outcome(registration.installing ?? registration.waiting);
}"""
COPIES = "async () => (await caches.keys()).filter((name) => !name.endsWith('runtime'))"
WORKERS = "(await navigator.serviceWorker.getRegistrations())"


@pytest.fixture
def reader(browser):
    context = browser.new_context(viewport={"width": 360, "height": 740})
    context.set_default_timeout(60_000)
    yield context.new_page()
    context.close()


@pytest.fixture
def folder(site, tmp_path):
    abridge(site, tmp_path / "rules", ["en", "fr"])
    return tmp_path / "rules/en"


@pytest.fixture
def host(folder):
    with moody_host(folder.parents[1]) as host:
        host.top = f"{host.origin}/rules"
        yield host


def until(page, condition):
    """Playwright's own wait would take any promise for true."""
    page.evaluate(
        f"""async () => {{
            for (const end = Date.now() + 90_000; !({condition}); ) {{
                if (Date.now() > end) throw Error("It never came true.");
                await new Promise((done) => setTimeout(done, 50));
            }}
        }}"""
    )


def both_workers(page):
    until(page, f"{WORKERS}.filter((each) => each.active?.state === 'activated').length === 2")


def visit(page, address):
    """The first page gets its worker once the copy is whole."""
    page.goto(address)
    until(page, "navigator.serviceWorker.controller")
    both_workers(page)


def cut(host, page, fault="drop"):
    host.always(fault)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def edit(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def draft_of(folder):
    return shutil.copytree(folder, folder.parents[1] / "draft" / folder.name)


def second_build(folder):
    draft = draft_of(folder)
    edit(draft / PAGE, b"<body", b'<body data-build="second"')
    edit(draft / STYLE, b"/*", b"body { --build: second; } /*")
    rebuild(draft)
    return draft


def upload(draft, folder, instead=()):
    """Each file changes at a stroke, and the worker last. `instead` has what some arrive as."""
    files = contents(draft) | dict(instead)
    for name in sorted(files, key=lambda name: name == WORKER):
        (part := draft.with_name("part")).write_bytes(files[name])
        part.replace(folder / name)


def shows_second_build(tab):
    tab.wait_for_selector("body[data-build] .colophon")
    tab.wait_for_load_state()
    return tab.evaluate(BUILD_SHOWN) == ["second", "second"]


def release(folder):
    """Put the first release's workers in place of ours."""
    worker = folder / WORKER
    shutil.copy(RELEASED / "offline.js", folder / "_static/js")
    shutil.copy(RELEASED / "front-door.js", folder.parent)
    files = {
        name: "sha256-" + b64encode(sha256((folder / name).read_bytes()).digest()).decode()
        for name in json.loads(re.search("const FILES = (.*);", worker.read_text("utf-8"))[1])
    }
    template = (RELEASED / "service-worker.js.jinja").read_text("utf-8")
    template = template.replace("{{ files }}", json.dumps(files))
    worker.write_text(template.replace("{{ version }}", "0123456789abcdef"), "utf-8")


def test_after_one_visit_a_language_and_its_search_need_no_server(reader, site):
    with hosted(site.parent) as origin:
        top = f"{origin}/{site.name}"
        visit(reader, f"{top}/fr/{PAGE}")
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


def test_a_new_build_replaces_the_old_whole_or_not_at_all(reader, host, folder):
    address = f"{host.top}/en/{PAGE}"
    visit(reader, address)
    other_tab = reader.context.new_page()
    other_tab.goto(address)
    draft = second_build(folder)
    upload(draft, folder, {STYLE: (folder / STYLE).read_bytes()})
    assert reader.evaluate(UPDATE) == "redundant"
    reader.reload()
    assert reader.evaluate(BUILD_SHOWN) == ["first", "first"]

    upload(draft, folder)
    assert reader.evaluate(UPDATE) == "installed"
    assert "data-build" not in reader.evaluate("async () => (await fetch('')).text()")
    # A browser never swaps a worker that has a request to answer. The move must not need that.
    host.fault = lambda path: "stall" if path.endswith("rules.json") else "drop"
    other_tab.evaluate("void fetch('../rules.json').catch(() => {})")
    reader.goto(f"{address}?again")
    assert reader.evaluate(BUILD_SHOWN) == ["second", "second"]
    assert shows_second_build(other_tab)
    assert len(reader.evaluate(COPIES)) == 1


def test_a_host_may_rewrite_pages_but_a_stale_or_cut_one_is_refused(reader, host, folder):
    host.rewrites = True
    shutil.copy(folder / PAGE, folder / "board-game/Our-Rules.html")
    rebuild(folder)
    visit(reader, f"{host.top}/en/{PAGE}")
    expect(reader).to_have_url(f"{host.top}/en/board-game/goal")
    draft = second_build(folder)
    for content in ((folder / PAGE).read_bytes(), (draft / PAGE).read_bytes()[:-2000]):
        upload(draft, folder, {PAGE: content})
        assert reader.evaluate(UPDATE) == "redundant"
    upload(draft, folder)
    assert reader.evaluate(UPDATE) == "installed"

    cut(host, reader)
    reader.reload()
    assert reader.evaluate(BUILD_SHOWN) == ["second", "second"]
    reader.locator(".masthead .game-name").click()
    expect(reader.locator("h1")).to_contain_text("The board game")
    for asked, found in (("board-game", "index"), ("board-game/our-rules", "Our-Rules")):
        reader.goto(f"{host.top}/en/{asked}?a=b#c")
        expect(reader).to_have_url(f"{host.top}/en/board-game/{found}.html?a=b#c")


def add_pictures(folder):
    (folder / "_images").mkdir(exist_ok=True)
    for name in PICTURES:
        (folder / "_images" / name).write_text(name, "utf-8")
    rebuild(folder)


def test_a_reader_of_the_first_release_moves_on_whatever_the_host_and_names(reader, host, folder):
    add_pictures(draft := second_build(folder))
    release(folder)
    visit(reader, address := f"{host.top}/en/{PAGE}")
    reader.evaluate(UPDATE)  # Ends the page's own check, whose answer a later one would share.
    (folder / "_images").mkdir(exist_ok=True)
    host.rewrites = True
    upload(draft, folder)
    assert reader.evaluate(UPDATE) == "installed"
    # That release leaves the swap to the browser, which is sure to make it once no tab is open.
    reader.goto(f"{host.top}/sitemap.xml")
    until(reader, "!(await navigator.serviceWorker.getRegistration('en/')).waiting")

    cut(host, reader)
    reader.goto(address)
    assert reader.evaluate(BUILD_SHOWN) == ["second", "second"]
    read = "async (address) => (await fetch(address)).text()"
    for name in PICTURES:
        for written in (quote(name), quote(name, safe="&+,[]é")):
            assert reader.evaluate(read, f"../_images/{written}") == name
    assert len(reader.evaluate(COPIES)) == 1


def test_a_house_picture_whose_name_needs_escaping_shows_offline(reader, cli, tmp_path):
    name = "map #2, 50% é?.png"
    (own := tmp_path / "own").mkdir()
    shutil.copy(ROOT / "conf/static/icons/app-512.png", own / name)
    (own / "map.md").write_text(f"# Map\n\n![Map]({quote(name)})\n", "utf-8")
    with small_site(tmp_path, pages=1):
        result = cli("build", "--out", tmp_path / "out", "--language", "en", "--pages", own)
    assert result.exit_code == 0, result.output
    with moody_host(tmp_path / "out") as host:
        visit(reader, f"{host.origin}/en/index.html")
        cut(host, reader)
        reader.goto(f"{host.origin}/en/house/map.html")
        expect(reader.get_by_alt_text("Map")).to_have_js_property("naturalWidth", 512)


def test_a_first_visit_that_ends_early_keeps_the_pages_read(reader, host, folder):
    """The host gives each file once, and only to a page that is being read."""
    given = set()
    scripts = (WORKER, "front-door.js")

    def once(path):
        fresh = path not in given and path.endswith((PAGE, OTHER_PAGE, ".css", ".js"))
        given.add(path)
        return None if fresh or path.endswith(scripts) else "drop"

    host.fault, looks = once, "() => [document.title, getComputedStyle(document.body).background]"
    seen = {}
    for name in (PAGE, OTHER_PAGE):
        reader.goto(f"{host.top}/en/{name}")
        seen[name] = reader.evaluate(looks)
        needed = reader.evaluate("[...document.querySelectorAll('script[src]')].map(s => s.src)")
        kept = json.dumps([each.partition("?")[0] for each in (reader.url, *needed)])
        until(reader, f"(await Promise.all({kept}.map((a) => caches.match(a)))).every(Boolean)")
        both_workers(reader)
        host.fault = lambda path: once(path) if path.endswith(".html") else None

    cut(host, reader)
    for name, earlier in seen.items():
        reader.goto(f"{host.top}/en/{name}")
        assert reader.evaluate(looks) == earlier
    reader.goto(f"{host.top}/")
    expect(reader.locator("#not-stored .choice")).to_have_count(2)
    reader.get_by_role("link", name="The goal").click()
    expect(reader).to_have_url(f"{host.top}/en/{PAGE}")

    host.always(None)  # The next page read with a connection finishes the copy.
    reader.reload()
    until(reader, f"await caches.match('{host.top}/en/.whole')")


@pytest.mark.parametrize("fault", ["drop", 502, "stall"])
def test_a_host_out_of_reach_leads_to_what_is_stored(reader, host, folder, fault):
    visit(reader, f"{host.top}/fr/{PAGE}")
    (folder.parent / "fr" / OTHER_PAGE).unlink()  # A stored page never asks the host.
    cut(host, reader, fault)
    reader.goto(f"{host.top}/")
    expect(reader).to_have_url(f"{host.top}/fr/index.html")
    assert reader.goto(f"{host.top}/fr/{OTHER_PAGE}").ok

    reader.goto(f"{host.top}/en/{PAGE}")
    expect(reader.locator("h1")).to_have_text("No connection")
    links = reader.locator(".choice").evaluate_all("all => all.map((link) => link.href)")
    assert links == [f"{host.top}/fr/{PAGE}", f"{host.top}/fr/index.html"]
    host.always(None)
    reader.get_by_role("link", name="Try loading the page again").click()
    expect(reader.locator("h1")).to_contain_text("The goal")


def test_the_workers_leave_a_host_that_answers_alone(reader, host, folder):
    visit(reader, f"{host.top}/fr/{PAGE}")
    assert reader.goto(f"{host.top}/fr/nowhere.html").status == 404
    host.fault = lambda path: "/en/_static/" in path and 502  # The top page borrows these.
    reader.goto(f"{host.top}/", wait_until="commit")
    expect(reader).to_have_url(f"{host.top}/en/index.html")  # The browser's language.
    host.always(502)
    assert reader.goto(f"{host.top}/blog/").status == 502
    reader.goto(f"{host.top}/fr/nowhere.html")
    expect(reader.locator("h1")).to_have_text("Pas de connexion")


@pytest.mark.parametrize(
    ("lost", "words"),
    [("pyodide.mjs.gzip", "could not be loaded"), (OTHER_PAGE, "would not keep the site")],
)
def test_game_night_says_when_one_file_fails_and_can_be_tried_again(reader, host, lost, words):
    told = threading.Event()

    def fault(path):
        if path.endswith(".wasm.gzip") and lost.endswith(".gzip"):
            told.wait(90)  # It comes after the failure, and must not hide it.
        return path.endswith(lost) and 500

    host.fault = fault
    reader.goto(f"{host.top}/en/game-night.html")
    button, notice = reader.locator(".game-night button"), reader.locator(".live-notice")
    button.click()
    expect(notice).to_contain_text(words)
    told.set()
    runtime = f"(await (await caches.open('{host.top}/ runtime')).keys())"
    until(reader, f"{runtime}.some(({{ url }}) => url.includes('.wasm'))")
    expect(notice).to_contain_text(words)
    host.always(None)
    button.click()
    expect(notice).to_contain_text("Ready")


def test_game_night_gives_up_on_a_file_that_never_comes(reader, host):
    asked = threading.Event()
    host.fault = lambda path: path.endswith(".gzip") and (asked.set() or "stall")
    reader.clock.install()
    reader.goto(f"{host.top}/en/game-night.html")
    reader.locator(".game-night button").click()
    assert asked.wait(90)
    reader.clock.fast_forward(21_000)
    expect(reader.locator(".live-notice")).to_contain_text("could not be loaded")


def test_after_game_night_the_controls_need_no_server_even_in_a_new_build(reader, host, folder):
    visit(reader, f"{host.top}/en/index.html")
    assert reader.evaluate("caches.keys()") == reader.evaluate(COPIES)
    reader.locator(".colophon").get_by_text("Download for game night").click()
    reader.get_by_role("button", name="Download for game night").click()
    expect(reader.locator(".live-notice")).to_contain_text("Ready", timeout=90_000)

    draft = draft_of(folder)
    data = draft / "live/pages-en.json.gzip"
    old = data.read_bytes()
    new = gzip.compress(gzip.decompress(old).replace(b"Monster surge", b"Second build"))
    data.write_bytes(new)
    edit(draft / "live/manifest.json", *(sha256(each).hexdigest().encode() for each in (old, new)))
    rebuild(draft)
    upload(draft, folder)
    assert reader.evaluate(UPDATE) == "installed"
    cut(host, reader)
    reader.goto(f"{host.top}/en/{OTHER_PAGE}#scenario-surge-in-a-full-town")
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


def test_serve_starts_no_worker_and_removes_those_of_the_first_release(reader, folder):
    shutil.copytree(folder.parent, earlier := folder.parents[1] / "earlier")
    for language in ("en", "fr"):
        release(earlier / language)
    with moody_host(earlier) as host, server.listen(folder.parent, 0, workers=False) as preview:
        reader.goto(f"{host.origin}/fr/{PAGE}")
        until(reader, "navigator.serviceWorker.controller")
        reader.goto(f"{host.origin}/en/{PAGE}")
        until(reader, f"{WORKERS}.filter((each) => each.active?.state === 'activated').length > 2")
        reader.evaluate("localStorage.setItem('saved', 'game')")

        reader.goto(f"{host.origin}/404.html")
        host.finish_request = preview.finish_request  # `serve` has the port now.
        reader.evaluate("navigator.serviceWorker.getRegistration('en/').then((it) => it.update())")
        until(reader, "!(await navigator.serviceWorker.getRegistration('en/'))?.scope.match('en/')")
        reader.goto(f"{host.origin}/en/game-night.html")
        expect(reader.locator(".live-notice")).to_contain_text("only a preview")
        until(reader, f"!{WORKERS}.length && !(await caches.keys()).length")
        reader.goto(f"{host.origin}/fr/{PAGE}")
        assert reader.evaluate(f"async () => {WORKERS}.length") == 0
        assert reader.evaluate("localStorage.saved") == "game"
