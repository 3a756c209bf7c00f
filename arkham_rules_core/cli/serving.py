"""Serves a build of the site on this machine alone."""

from collections.abc import Sequence
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..glossary import LANGUAGES
from .building import build_site
from .caching import cache_folder, name_for
from .controls import controls_to_serve
from .fingerprints import fingerprint
from .house_pages import HousePage
from .sources import DOCS


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = Path(self.directory, "404.html")
        if code != HTTPStatus.NOT_FOUND or not page.is_file():
            super().send_error(code, message, explain)
            return
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(page.stat().st_size))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(page.read_bytes())

    def log_message(self, format: str, *args: object) -> None:
        """Keep the terminal quiet."""


def cached_site(paths: Sequence[Path] = ()) -> Path:
    """Each checkout or installation has its own folder, and one for each choice of `--pages`."""
    return cache_folder() / name_for(DOCS, *(each.resolve() for each in paths))


def refresh(site: Path, report_url: str, pages: Sequence[HousePage], timeout: int) -> None:
    stamp = site / ".fingerprint"
    # A user's scenario may read any file, so their pages always count as stale.
    built = stamp.read_text() if stamp.exists() and not pages else ""
    whole = fingerprint(report_url)
    if built == whole:
        return
    live = controls_to_serve()
    wanted = whole if live else f"{whole} with no controls"
    if built != wanted:
        stamp.unlink(missing_ok=True)
        build_site(site, list(LANGUAGES), report_url, pages=pages, timeout=timeout, live=live)
        stamp.write_text(wanted)


def listen(site: Path, port: int) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(site)))
