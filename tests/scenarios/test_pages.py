import re

import pytest

from arkham_rules_core.scenarios import check
from arkham_rules_core.scenarios.pages import parse_page, read_page
from support import DOCS

BODY = ">>> len('ab')\n2"
PAGE = f"# Règles\n\n```{{scenario}} a\n{BODY}\n```\n"


@pytest.mark.parametrize(
    "text",
    [
        f"~~~{{scenario}} a\n{BODY}\n~~~",
        f":::{{scenario}} a\n{BODY}\n:::",
        f"``` {{scenario}} a\n{BODY}\n```",
        f"::::{{ruling}} Why?\n:id: b\nSo.\n\n```{{scenario}} a\n:shows: It.\n\n{BODY}\n```\n::::",
        "- Item\n\n  ```{scenario} a\n  >>> len('ab')\n  2\n  ```",
        f"---\ntitle: x\n---\n{PAGE}",
    ],
)
def test_a_scenario_is_found_with_its_true_line(text):
    [scenario] = parse_page(text, "p.md").scenarios
    [statement] = scenario.statements
    assert text.splitlines()[statement.line - 1].strip() == ">>> len('ab')"
    assert statement.expected == "2"


@pytest.mark.parametrize(
    "text",
    [
        f"```python\n{BODY}\n```",
        f"```{{scenaro}} a\n{BODY}\n```",
        f"``{{scenario}} a\n{BODY}\n``",
        BODY,
    ],
)
def test_a_block_that_would_not_run_is_never_skipped_in_silence(text):
    assert parse_page(text, "p.md").unreadable


def test_markdown_that_shows_a_scenario_is_not_one():
    page = parse_page(f"````markdown\n{PAGE}````", "p.md")
    assert page.scenarios == page.unreadable == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_windows_saves_them(tmp_path, encoding):
    (path := tmp_path / "p.md").write_bytes(PAGE.replace("\n", "\r\n").encode(encoding))
    assert read_page(path).scenarios[0].statements[0].line == 4


def test_the_examples_in_the_manual_pass():
    manual = (DOCS / "contributing/writing.md").read_text("utf-8")
    shown = re.findall(r"^(`{4,})markdown\n(.*?)^\1$", manual, re.MULTILINE | re.DOTALL)
    scenarios = [each for _, text in shown for each in parse_page(text, "writing.md").scenarios]
    assert [check(each) for each in scenarios] == [[], []]
