"""The first live result against stock Pyodide, and each later change, in a built site."""

import gzip
import json
import shutil
import statistics
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx
from playwright.sync_api import sync_playwright

from support import ROOT
from support.browsers import MISSING, find_browser
from support.hosting import hosted

MOST_OF_STOCK, TARGET_MS, TRIES = 0.4, 50, 5
PAGE, SCENARIO = "en/board-game/rulings/surges.html", "surge-in-a-full-town"
# Whatever its values, this one moves a hunter, so it must also wait for networkx to be imported.
WITH_ROUTES = "en/card-game/rulings/enemies.html", "prey-against-distance"
# The same first result, from Pyodide as npm ships it, with networkx and the core as sources.
STOCK_WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
const bytes = async (name) => (await fetch(name)).arrayBuffer();
const [pyodide, pages, ...wheels] = await Promise.all([
    loadPyodide(),
    fetch("pages.json").then((each) => each.text()),
    bytes("networkx.whl"),
    bytes("core.whl"),
]);
for (const wheel of wheels) pyodide.unpackArchive(wheel, "wheel");
pyodide.pyimport("networkx");
const server = pyodide.pyimport("arkham_rules_core.live.browser").Server(pages, "");
postMessage(server.respond(JSON.stringify(REQUEST)));
"""
STOCK = """async () => {
    const start = performance.now();
    const worker = new Worker("worker.mjs", { type: "module" });
    const { data } = await new Promise((...ends) => ([worker.onmessage, worker.onerror] = ends));
    if (!data.includes("<svg")) throw Error(data);
    return performance.now() - start;
}"""
# Moves an example's first control on by one, and times it until the result is laid out.
CHANGE = """async (element) => {
    for (let fold = element; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    const control = element.querySelector(".controls :is(select, input:not([type=radio]:checked))");
    if (control.options) control.selectedIndex = (control.selectedIndex + 1) % control.length;
    else control.checked = !control.checked;
    control.scrollIntoView({ behavior: "instant", block: "center" });
    await new Promise((done) => setTimeout(done, 300)); // A reader sees the control before a tap.
    const start = performance.now();
    await new Promise((done) => {
        const observer = new MutationObserver(() => {
            if (element.ariaBusy === "false") done(observer.disconnect());
        });
        observer.observe(element, { attributeFilter: ["aria-busy"] });
        control.dispatchEvent(new Event("change", { bubbles: true }));
    });
    element.getBoundingClientRect();
    if (element.querySelector(".fault")) throw Error(element.querySelector(".fault").textContent);
    return performance.now() - start;
}"""


def write_stock(site, folder):
    shutil.copytree(ROOT / "conf/node_modules/pyodide", folder / "pyodide")
    packages = {"networkx": Path(networkx.__file__).parent, "core": ROOT / "arkham_rules_core"}
    for name, package in packages.items():
        with zipfile.ZipFile(folder / f"{name}.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
            for path in package.rglob("*"):
                if path.is_file() and "__pycache__" not in path.parts:
                    wheel.write(path, path.relative_to(package.parent))
    (folder / "pages.json").write_bytes(
        gzip.decompress((site / "en/live/pages-en.json.gzip").read_bytes())
    )
    state = {"values": {"players": 4}, "answers": []}
    request = json.dumps({"scenario": SCENARIO, "state": state})
    (folder / "worker.mjs").write_text(STOCK_WORKER.replace("REQUEST", request))
    (folder / "index.html").write_text("<!doctype html>")


def cold(chromium, address, measure):
    """In a new browser, so that nothing is cached."""
    browser = chromium.launch(executable_path=find_browser() or sys.exit(MISSING))
    page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
    page.goto(address)
    result = measure(page)
    browser.close()
    return result


def later_changes(page, origin, site):
    """Three changes of each ruling's examples, and of each calculator and sandbox."""
    times = {}
    for path in sorted(
        [
            *site.glob("en/*-game/rulings/*.html"),
            *site.glob("en/*-game/odds.html"),
            *site.glob("en/*-game/sandbox.html"),
        ]
    ):
        page.goto(f"{origin}/{path.relative_to(site).as_posix()}")
        elements = page.locator(".live:has(.controls :is(select, input))").all()
        elements[0].evaluate(CHANGE)
        page.wait_for_timeout(1500)  # A reader looks at the first result.
        for each in elements:
            name = each.get_attribute("data-scenario") or each.get_attribute("data-tool")
            times[name] = [each.evaluate(CHANGE) for _ in range(3)]
    return times


def first_result(chromium, origin, path, scenario):
    example = f"[data-scenario={scenario}]"
    return cold(chromium, f"{origin}/{path}", lambda page: page.locator(example).evaluate(CHANGE))


def main(site):
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write_stock(site, Path(scratch))
        chromium = playwright.chromium
        with hosted(site) as origin, hosted(Path(scratch)) as other:
            tries = [
                (
                    first_result(chromium, origin, PAGE, SCENARIO),
                    first_result(chromium, origin, *WITH_ROUTES),
                    cold(chromium, other, lambda page: page.evaluate(STOCK)),
                )
                for _ in range(TRIES)
            ]
            times = cold(chromium, origin, lambda page: later_changes(page, origin, site))
    ours, routes, stock = map(statistics.median, zip(*tries, strict=True))
    changes = [change for each in times.values() for change in each]
    slow, worst = statistics.quantiles(changes, n=20)[-1], max(times, key=lambda id: max(times[id]))
    print(
        f"First live result: {ours:.0f} ms, {ours / stock:.2f} of stock Pyodide's"
        f" {stock:.0f} ms (target {MOST_OF_STOCK:.2f})."
        f" With routes: {routes:.0f} ms, {routes / stock:.2f}"
    )
    print(
        f"Later changes: {len(changes)} on {len(times)} examples,"
        f" median {statistics.median(changes):.0f} ms,"
        f" 95th percentile {slow:.0f} ms (target {TARGET_MS}),"
        f" worst {max(times[worst]):.0f} ms ({worst})"
    )
    return max(ours, routes) / stock > MOST_OF_STOCK or slow > TARGET_MS


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "en/live/manifest.json").exists():
        sys.exit("Give the folder of a site that was built with Node.js.")
    sys.exit(int(main(Path(sys.argv[1]).resolve())))
