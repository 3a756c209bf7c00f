"""Reads the package's data files, from a folder or from the archive that a browser is given."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from pkgutil import get_data
from typing import Any

LOCALE = Path(__file__).parent / "locale"


def bundled(path: str) -> bytes:
    content = get_data("arkham_rules_core", path)
    assert content is not None
    return content


@cache
def bundled_toml(path: str) -> dict[str, Any]:
    with suppress(OSError):  # A browser gets JSON, which it reads far faster.
        return dict(json.loads(bundled(path.removesuffix("toml") + "json")))
    import tomllib

    return tomllib.loads(bundled(path).decode())
