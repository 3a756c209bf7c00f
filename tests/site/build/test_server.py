"""What `serve` answers. Its part in a browser is tested in tests/site/test_offline.py."""

import mimetypes
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from arkham_rules_core.cli import commands
from arkham_rules_core.site.build import server
from support.hosting import hosted
from support.small_site import small_site

fetch = build_opener(ProxyHandler({})).open


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("a.js", "text/javascript"),
        ("a.css", "text/css"),
        ("a.svg", "image/svg+xml"),
        ("MAP.JPG", "image/jpeg"),
        ("a.wasm.gzip", "application/octet-stream"),
    ],
)
def test_a_files_type_does_not_come_from_the_system(tmp_path, monkeypatch, name, wanted):
    for guess in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(mimetypes, guess, lambda *_: ("text/plain", None), raising=False)
    (tmp_path / name).touch()
    with hosted(tmp_path) as origin, fetch(f"{origin}/{name}") as response:
        assert response.headers.get_content_type() == wanted


def test_serve_gives_none_of_the_scripts_that_keep_the_site(cli, tmp_path, monkeypatch):
    scripts = ("front-door.js", "fr/service-worker.js", "fr/_static/js/offline.js")
    for name in (*scripts, "fr/_static/js/menus.js"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("As built")
    answers = {}

    def serve_each_once(host):
        for name in (*scripts, "fr/_static/js/menus.js"):
            threading.Thread(target=host.handle_request).start()
            with fetch(f"http://127.0.0.1:{host.server_port}/{name}?v=1") as response:
                answers[name] = response.read().decode()

    monkeypatch.setattr(commands, "cached_site", lambda pages: tmp_path)
    monkeypatch.setattr(commands, "refresh", lambda *_: None)
    monkeypatch.setattr(server.ThreadingHTTPServer, "serve_forever", serve_each_once)
    assert cli("serve", "--port", 0).exit_code == 0
    assert answers.pop("fr/_static/js/menus.js") == "As built"
    assert ["unregister()" in answers[name] for name in scripts] == [True] * 3


def test_the_first_language_is_served_while_the_others_are_built(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "controls_to_serve", lambda: False)
    site, waiting = tmp_path / "site", []

    def read(language):
        with fetch(f"http://127.0.0.1:{host.server_port}/{language}/", timeout=90) as response:
            return response.read().decode()

    @contextmanager
    def meanwhile(first):
        with host.serving_early(first):
            waiting.append(pool.submit(read, "ro"))
            assert 'lang="en"' in read("en")
            assert not (site / "en").exists() and not waiting[0].done()
            yield

    host, pool = server.listen(site, 0, workers=False), ThreadPoolExecutor()
    with host, small_site(tmp_path, pages=1):
        server.refresh(site, "", [], 10, meanwhile)
        host.published.set()
        assert waiting[0].result() == (site / "ro/index.html").read_text("utf-8")
