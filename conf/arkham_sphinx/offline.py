"""Writes the manifest and the service worker, with which a language installs and works offline."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from .interface import PITCH, interface

WORKER = "service-worker.js"
_NEEDED = (
    "**/*.html",
    "manifest.webmanifest",
    "search/**/*",
    "live/manifest.json",
    "_images/*",
    "_static/css/**/*",
    "_static/icons/*",
    "_static/js/**/*",
    "_static/favicon.svg",
    "_static/pygments.css",
    "_static/scripts/furo.js",
    "_static/styles/*.css",
)


def connect(app: Sphinx) -> None:
    app.connect("build-finished", _write, priority=900)  # After everything that it lists.


def _write(app: Sphinx, error: Exception | None) -> None:
    if error or not isinstance(app.builder, StandaloneHTMLBuilder):
        return
    out = Path(app.outdir)
    manifest = {
        "name": app.config.project,
        "short_name": app.config.project,
        "description": interface(app.config.language).gettext(PITCH),
        "lang": app.config.language,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f8f3e8",
        "theme_color": "#2b2118",
        "icons": [
            {"src": f"_static/icons/app-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
            for size in (192, 512)
        ],
    }
    (out / "manifest.webmanifest").write_text(json.dumps(manifest, indent=1), encoding="utf-8")
    paths = sorted({path for pattern in _NEEDED for path in out.glob(pattern) if path.is_file()})
    files = json.dumps({path.relative_to(out).as_posix(): _integrity(path) for path in paths})
    context = {"files": files, "version": sha256(files.encode()).hexdigest()[:16]}
    script = app.builder.templates.render(f"{WORKER}.jinja", context)
    (out / WORKER).write_text(script, encoding="utf-8")


def _integrity(path: Path) -> str:
    return "sha256-" + b64encode(sha256(path.read_bytes()).digest()).decode()
