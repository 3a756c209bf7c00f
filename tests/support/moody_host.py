"""A host that a test can have stall, fail or rewrite pages, and a site that it can rebuild."""

import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from arkham_rules_core.site.build.server import _Handler
from arkham_rules_core.site.sphinx.theme.offline import WORKER, seal

PAGE, OTHER_PAGE = "board-game/goal.html", "board-game/rulings/surges.html"
PAGES = ("index.html", "search.html", "game-night.html", "board-game/index.html", PAGE, OTHER_PAGE)


class Host(ThreadingHTTPServer):
    """`fault` takes a path, and gives "drop", "stall", an HTTP status or nothing."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Moody, directory=str(folder)))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.fault = lambda path: None
        self.rewrites = False
        self.closing = threading.Event()

    def always(self, fault):
        self.fault = lambda path: fault

    def handle_error(self, request, client_address):
        """The browser hangs up on what it no longer wants."""


class _Moody(_Handler):
    def do_GET(self):
        del self.headers["If-Modified-Since"]  # Two builds may come within its one second.
        path = urlsplit(self.path).path
        fault = self.server.fault(path)
        if fault == "stall":
            self.server.closing.wait()
        elif fault and fault != "drop":
            self.send_error(fault)
        elif not fault and not (self.server.rewrites and self.prettify(path)):
            super().do_GET()

    def prettify(self, path):
        """As Netlify does with "Pretty URLs" and a snippet, and then a minifier."""
        file = Path(self.translate_path(path + ("index.html" if path.endswith("/") else ".html")))
        if path.endswith(".html"):
            self.send_response(301)
            self.send_header("Location", _pretty(self.path))
            self.end_headers()
        elif file.is_file():
            text = re.sub(
                r'(<a [^>]*href=)"([^":]*\.html[^"]*)"',
                lambda link: f"{link[1]}'{_pretty(urljoin(path, link[2])).lower()}'",
                file.read_text("utf-8"),
            )
            text = text.replace("</body>", "<p hidden>Hosted by us</p></body>")
            text = re.sub(r"<!--.*?-->|</body>|</html>", "", re.sub(r"\s+", " ", text))
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(re.sub(r'="([\w-]+)"', r"=\1", text).encode())
        return path.endswith(".html") or file.is_file()


def _pretty(address):
    return re.sub(r"(?:(?<=/)index)?\.html", "", address)


@contextmanager
def moody_host(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()


def abridge(site, top, languages):
    """Copy a built site with only a few pages, which a worker stores in a moment."""

    def unwanted(folder, names):
        paths = [Path(folder, name).relative_to(site).as_posix() for name in names]
        return [
            name
            for name, path in zip(names, paths, strict=True)
            if ((site / path / WORKER).exists() and name not in languages)
            or ("/" in path and name.endswith(".html") and path.partition("/")[2] not in PAGES)
        ]

    shutil.copytree(site, top, ignore=unwanted)
    for language in languages:
        rebuild(top / language)


def rebuild(folder):
    """Give a language's folder the worker that a build of its present files would have."""
    worker, build = folder / WORKER, seal(folder, folder.name)
    script = worker.read_text("utf-8")
    script = re.sub(r"(?<=const FILES = ).*(?=;)", lambda _: build["files"], script)
    worker.write_text(re.sub(r"(?<=\$\{SCOPE\} )\w+", build["version"], script), "utf-8")
