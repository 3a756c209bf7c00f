"""Cards of our own in ArkhamDB's format."""

import json

from arkham_rules_core.card_game.arkhamdb import read_cards
from support import ROOT

SAMPLE = ROOT / "examples" / "cards"
PACK = SAMPLE / "pack" / "bell" / "bell.json"
_NUMBERS = {
    "enemy": {"enemy_fight": 1, "enemy_evade": 2, "health": 3},
    "investigator": {"health": 5, "sanity": 6}
    | {f"skill_{skill}": 2 for skill in ("willpower", "intellect", "combat", "agility")},
    "location": {"shroud": 1, "clues": 1},
}


def record(kind, **fields):
    return {"code": "00100", "name": "Sample", "type_code": kind} | _NUMBERS.get(kind, {}) | fields


def written(path, content):
    path.write_text(json.dumps(content), "utf-8")
    return path


def cards_with(folder, *records):
    return read_cards(SAMPLE, written(folder / "more.json", records))
