"""Reads the search's word lists, in `conf/search/`."""

import tomllib
from typing import Any

from arkham_rules_core.site.paths import CONF


def word_lists(name: str) -> dict[str, Any]:
    """A language's, or the slang. A language need not have any."""
    path = CONF / "search" / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
