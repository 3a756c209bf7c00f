"""How soon results follow a keystroke, with the index loaded. The argument is a built site."""

import statistics
import sys
import threading
import tomllib
from pathlib import Path

from playwright.sync_api import sync_playwright

from arkham_rules_core.site.build.server import listen

TESTS = Path(__file__).parents[1]
sys.path.insert(0, str(TESTS))
from support.browsers import MISSING, find_browser  # noqa: E402

TARGET_MS = 100
# Types a question letter by letter, and times each until its results are laid out.
TYPE = """async (question) => {
    const form = document.querySelector("form.search");
    const times = [];
    for (let length = 1; length <= question.length; length++) {
        const answered = new Promise((resolve) => {
            const observer = new MutationObserver(() => resolve(observer.disconnect()));
            observer.observe(form, { attributeFilter: ["data-answered"] });
        });
        const start = performance.now();
        form.elements.q.value = question.slice(0, length);
        form.elements.q.dispatchEvent(new Event("input", { bubbles: true }));
        await answered;
        form.getBoundingClientRect();
        times.push(performance.now() - start);
        await new Promise(requestAnimationFrame);
    }
    return times;
}"""


def main(site):
    queries = tomllib.loads((TESTS / "site/queries.toml").read_text("utf-8"))
    path = find_browser() or sys.exit(MISSING)
    missed = False
    with listen(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=path)
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        for language, asked in queries.items():
            page.goto(f"http://127.0.0.1:{server.server_port}/{language}/index.html")
            page.get_by_role("searchbox").fill("rule of play")
            page.locator("#search-results a").first.wait_for()
            times = [time for each in asked[::8] for time in page.evaluate(TYPE, each["q"])]
            slow = statistics.quantiles(times, n=20)[-1]
            print(
                f"Search, {language}: {len(times)} keystrokes, median"
                f" {statistics.median(times):.0f} ms, 95th percentile {slow:.0f} ms"
                f" (target {TARGET_MS}), worst {max(times):.0f} ms"
            )
            missed |= slow > TARGET_MS
        server.shutdown()
    return missed


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "en/search/data.json").exists():
        sys.exit("Give the folder of a built site.")
    sys.exit(int(main(Path(sys.argv[1]).resolve())))
