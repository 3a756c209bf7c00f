"""A user's own FAQ under pytest, with the conftest.py that the manual gives."""

import re
import subprocess
import sys
import tomllib
from xml.etree import ElementTree

import pytest
from sybil import Document

from arkham_rules_core.scenarios.sybil import ScenarioParser
from support import DOCS, ROOT

MANUAL = (DOCS / "contributing/own-files.md").read_text("utf-8")
[CONFTEST] = re.findall(r"^```python\n(from sybil .*?)^```$", MANUAL, re.MULTILINE | re.DOTALL)


def block(limit, opening="pycon", house_rule=""):
    return (
        f"```{opening}\n>>> from arkham_rules_core.board_game import Game\n{house_rule}"
        f">>> Game(players=3).monster_limit\n{limit}\n```"
    )


RIGHT, WRONG = block(6), block(7, "{scenario} wrong")
HOUSE_RULE = block(9, house_rule=">>> Game.monster_limit = 9\n")
FILES = {
    "faq.md": f"# FAQ\n\n{RIGHT}\n\n{WRONG}\n\nA stray >>> 1 + 1\n".encode(),
    "house.md": f"{HOUSE_RULE}\n\n{RIGHT}\n".encode(),
    "notepad.md": f"# Règles\n\n{RIGHT}\n".replace("\n", "\r\n").encode("utf-16"),
    "whole.md": b"```{include} part.txt\n```\n\n```{include} gone.txt\n```\n",
    "part.txt": f"```{{include}} whole.md\n```\n\n{WRONG}\n".encode(),
}


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """What pytest says of each test, by its file and line. A pass says nothing."""
    folder = tmp_path_factory.mktemp("faq")
    for name, content in {**FILES, "conftest.py": CONFTEST.encode()}.items():
        (folder / name).write_bytes(content)
    command = [sys.executable, "-m", "pytest", "--junitxml=report.xml"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 1, done.stdout + done.stderr
    return {
        (each.get("classname"), int(re.search(r"\d+", each.get("name"))[0])): "".join(
            each.itertext()
        )
        for each in ElementTree.parse(folder / "report.xml").iter("testcase")
    }


def test_the_manual_needs_three_lines_and_an_extra():
    assert len([line for line in CONFTEST.splitlines() if line]) == 3
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [extra] = re.findall(r"pip install .*\[(\w+)\]", MANUAL)
    assert project["optional-dependencies"][extra][0].startswith("sybil")


def test_a_wrong_value_fails_at_its_line_and_a_right_one_passes(outcomes):
    assert outcomes["faq.md", 3] == ""
    assert "faq.md:11: >>> Game(players=3)" in outcomes["faq.md", 9]
    assert "Expected: 7\nGot: 6" in outcomes["faq.md", 9]


def test_a_prompt_that_would_not_run_fails(outcomes):
    assert "faq.md:15: " in outcomes["faq.md", 15]


def test_a_house_rule_holds_in_its_own_block_alone(outcomes):
    assert [outcomes["house.md", line] for line in (1, 8)] == ["", ""]


def test_a_file_need_not_be_in_utf_8(outcomes):
    assert outcomes["notepad.md", 3] == ""


def test_an_included_file_is_run_and_a_missing_one_fails(outcomes):
    assert "part.txt:6: >>> Game(players=3)" in outcomes["whole.md", 1]
    assert '"gone.txt" was not found' in outcomes["whole.md", 4]


def examples(text, **options):
    document = Document(text, "faq.md")
    for region in ScenarioParser(**options)(document):
        document.add(region)
    return list(document)


@pytest.mark.parametrize("end", ["", "\n", "\n\nMore.\n"])
def test_a_region_is_the_whole_block_and_no_more(end):
    text = f"# Règles\n\n{RIGHT}\n::::{{ruling}} Is it?\n{WRONG}\n::::\n{HOUSE_RULE}{end}"
    assert [text[each.start : each.end] for each in examples(text)] == [RIGHT, WRONG, HOUSE_RULE]


def test_two_problems_on_one_line_are_one_test():
    [example] = examples("{% include a.md %} >>> 1 + 1")
    with pytest.raises(AssertionError), pytest.warns(UserWarning, match="was not found"):
        example.evaluate()


def test_an_endless_loop_fails_at_the_time_limit():
    [example] = examples("```pycon\n>>> while True: pass\n```\n", timeout=0.2)
    with pytest.raises(AssertionError, match="time limit"):
        example.evaluate()
