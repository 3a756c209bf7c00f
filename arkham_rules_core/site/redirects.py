"""The published addresses that have moved."""

import tomllib

from .paths import CONF

REDIRECTS = CONF / "redirects.toml"


def redirects() -> dict[str, str]:
    return tomllib.loads(REDIRECTS.read_text("utf-8"))


def renamed_ids(kind: str) -> dict[str, str]:
    """Today's id for each former one, of a rule, a ruling or a scenario."""
    ids = ([address.partition(f"#{kind}-")[2] for address in pair] for pair in redirects().items())
    return {old: new for old, new in ids if old and new and old != new}
