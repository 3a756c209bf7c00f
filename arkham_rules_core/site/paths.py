"""Where the site's pages and configuration are, in a checkout or an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = PACKAGE / "_site" if (PACKAGE / "_site").is_dir() else PACKAGE.parent
DOCS = _ROOT / "docs"
CONF = _ROOT / "conf"
