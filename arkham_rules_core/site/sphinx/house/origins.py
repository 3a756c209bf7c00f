"""Where each house page came from."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arkham_rules_core.site.build.house_pages import FOLDER, ORIGINS


class Origin(NamedTuple):
    path: str
    title: str = ""
    lang: str = ""


@cache
def origins(sources: Path) -> dict[str, Origin]:
    path = sources / FOLDER / ORIGINS
    found = json.loads(path.read_bytes()) if path.exists() else {}
    return {docname: Origin(**origin) for docname, origin in found.items()}
