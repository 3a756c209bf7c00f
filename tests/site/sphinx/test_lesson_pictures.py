"""A piece that a lesson pictures has the same printed numbers in that lesson's questions."""

import ast
import re

import pytest

from arkham_rules_core.card_game import practice
from support import DOCS

BELL = practice.silent_bell()
# Each schematic's piece, and what is printed on it. The board game's come from the core by name.
PICTURED = {
    "investigator-front": (
        practice.scholar(),
        {"willpower", "intellect", "combat", "agility", "health", "sanity"},
    ),
    "agenda-card": (BELL.agendas[0], {"threshold"}),
    "location-card": (BELL.map["tower"], {"shroud", "clue_value"}),
    "enemy-card": (BELL.set_aside[0], {"fight", "health", "evade", "damage", "horror"}),
}
LESSONS = [
    pytest.param(path, name, id=f"{path.stem}-{name}")
    for path in sorted(DOCS.glob("card-game/learn/*.md"))
    for name in re.findall(r"{schematic} (\S+)", path.read_text())
    if name in PICTURED
]


@pytest.mark.parametrize(("path", "schematic"), LESSONS)
def test_a_pictured_piece_keeps_its_numbers(path, schematic):
    piece, printed = PICTURED[schematic]
    code = ast.parse("\n".join(re.findall(r"^>>> (.*)", path.read_text(), re.MULTILINE)))
    for call in ast.walk(code):
        if (
            isinstance(call, ast.Call)
            and call.args
            and ast.unparse(call.args[0]) == repr(piece.name)
        ):
            given = {k.arg: ast.literal_eval(k.value) for k in call.keywords if k.arg in printed}
            assert given == {name: getattr(piece, name) for name in given}
