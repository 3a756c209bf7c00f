"""The first load of each rule page, gzipped. Takes a built site, and exits with 1 on a miss."""

import gzip
import json
import re
import sys
from functools import cache
from pathlib import Path
from statistics import median
from urllib.parse import unquote, urlsplit

from playwright.sync_api import sync_playwright

from support import LANGUAGES
from support.browsers import MISSING, find_browser
from support.hosting import hosted

MEDIAN, WORST = 50, 100
# A browser asks for these by itself, outside the page's own requests.
LINKED = "[...document.querySelectorAll('link[rel~=icon], link[rel=manifest]')].map(l => l.href)"
NAMED = re.compile(r'(?: src|stylesheet"[^>]* href)="([^"]+)"')


@cache
def kilobytes(path):
    return len(gzip.compress(path.read_bytes(), compresslevel=6)) / 1000


def assets(page, site, origin, path):
    """The weight of all that the browser fetches for a page, but the page itself."""
    asked = set()

    def note(request):
        asked.add(request.url)

    page.on("request", note)
    page.goto(f"{origin}/{path}")
    asked.update(page.evaluate(LINKED))
    page.remove_listener("request", note)
    if outside := [url for url in asked if not url.startswith((f"{origin}/", "data:"))]:
        sys.exit(f"{path} asks another origin for {outside[0]}")
    paths = {unquote(urlsplit(url).path[1:]) for url in asked if url.startswith(origin)}
    return sum(kilobytes(site / each) for each in paths - {path})


def first_loads(page, site, origin, language):
    """Pages that name the same assets share one visit."""
    weights, found = {}, {}
    for path in rule_pages(site, language):
        named = tuple(NAMED.findall((site / path).read_text("utf-8")))
        if named not in weights:
            weights[named] = assets(page, site, origin, path)
        found[path] = kilobytes(site / path) + weights[named]
    return found


def rule_pages(site, language):
    """Each page that is home to a rule or a ruling, which the one-page rulebooks are not."""
    data = json.loads((site / language / "rules.json").read_text("utf-8"))
    claims = [*data["rules"], *data["rulings"]]
    return sorted({f"{language}/{each['url'].partition('#')[0]}" for each in claims})


def offline_copy(folder):
    line = (folder / "service-worker.js").read_text("utf-8").partition("const FILES = ")[2]
    files, _end = json.JSONDecoder().raw_decode(line)
    return sum(kilobytes(folder / name) for name in files)


def main(site):
    missed = False
    with hosted(site) as origin, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser() or sys.exit(MISSING))
        # The copy for offline use starts after the load, and is weighed apart.
        page = browser.new_page(viewport={"width": 360, "height": 740}, service_workers="block")
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.setCacheDisabled", {"cacheDisabled": True})
        print(f"First load, gzipped. At most {MEDIAN} KB at the median, and {WORST} KB at worst.")
        for language in LANGUAGES:
            found = first_loads(page, site, origin, language)
            middle, worst = median(found.values()), max(found, key=found.get)
            missed |= (miss := middle > MEDIAN or found[worst] > WORST)
            print(
                f"{language}: {len(found)} pages, median {middle:.1f} KB, "
                f"worst {found[worst]:.1f} KB ({worst}), "
                f"offline copy {offline_copy(site / language) / 1000:.1f} MB" + ": MISSED" * miss
            )
    return int(missed)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "en/rules.json").is_file():
        sys.exit("Give the folder of a built site, or run `make bench`.")
    sys.exit(main(Path(sys.argv[1])))
