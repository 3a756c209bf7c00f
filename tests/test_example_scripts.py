"""Runs each script of examples/ as a user would, from another folder."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from support import ROOT

EXAMPLES = ROOT / "examples"
ARGUMENTS = {"count_real_cards.py": [EXAMPLES / "cards"]}
PRINTS = {
    "monster_surge.py": ["[outskirts-overflow]", "Terror: 1. In the Outskirts: 2."],
    "failed_attack.py": [
        "en Ada attacks the Prowler.",
        "fr Ada attaque",
        "Damage on Ada: 2. On the enemy: 0.",
    ],
    "compare_odds.py": [
        "Clues 0: 5/9 (56%)",
        "Clues 1: 19/27 (70%)",
        "Clues 2: 65/81 (80%)",
        "Skill 3 against 3: 2/5",
        "Skill 4 against 3: 3/5",
        "Skill 5 against 3: 4/5",
    ],
    "real_cards.py": [
        "Belfry Creeper moves from Old Belfry to Cold Vestry.",
        "Horror on Mina Voss: 2.",
    ],
    "count_real_cards.py": [
        "| Enemy | 2 | 0 | 1 | 1 |",
        "| Investigator | 1 | 1 | 0 | 0 |",
        "| Asset | 2 | 1 | 1 | 0 |",
        "| Location | 2 | 2 | 0 | 0 |",
    ],
    "save_diagram.py": ["Wrote hunter.svg"],
}


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.glob("*.py")))
def test_a_script_prints_what_the_rules_say(name, tmp_path):
    done = subprocess.run(
        [sys.executable, EXAMPLES / name, *ARGUMENTS.get(name, [])],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    assert [line for line in PRINTS[name] if line not in done.stdout] == [], done.stdout
    assert ("it gains retaliate." in done.stderr) == (name == "real_cards.py")
    if name == "save_diagram.py":
        drawn = " ".join(ElementTree.parse(tmp_path / "hunter.svg").getroot().itertext())
        assert "Garden ⇄ Hall" in drawn and "Prowler" in drawn
