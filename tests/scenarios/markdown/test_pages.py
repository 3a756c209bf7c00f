import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arkham_rules_core.scenarios import check
from arkham_rules_core.scenarios.markdown.pages import parse_page
from support import DOCS

BODY = ">>> len('ab')\n2"
PAGE = f"# Règles\n\n```{{scenario}} a\n{BODY}\n```\n"
PYCON = f"```pycon\n{BODY}\n```\n"
PIECES = ["\n", "```", "~~~", ":::", "{note}", "> ", "- ", "\t", "<!--", "-->", "<p>", "---", "x"]


def indented(text, margin):
    return "".join(margin + line for line in text.splitlines(keepends=True))


@pytest.mark.parametrize(
    "text",
    [
        f"~~~{{scenario}} a\n{BODY}\n~~~",
        f":::{{scenario}} a\n{BODY}\n:::",
        f"``` {{scenario}} a\n{BODY}\n```",
        f"```scenario a\n{BODY}\n```",
        f"::::{{ruling}} Why?\n:id: b\nSo.\n\n```{{scenario}} a\n:shows: It.\n\n{BODY}\n```\n::::",
        f"---\ntitle: x\n---\n{PAGE}",
        PYCON,
        f'~~~ PyCon title="Doom"\n{BODY}\n~~~',
        f":::pycon\n{BODY}\n:::",
        f":::note\n{PYCON}:::",
        f"<details>\n\n{PYCON}\n</details>",
        f"- Item\n\n{indented(PYCON, '  ')}",
        f"1. Item\n   - Item\n{indented(PYCON, ' ' * 7)}",
        "- Item\n\n" + indented(PYCON, "\t"),
        "- Item\n\n" + indented(PYCON, "\xa0\xa0"),
        indented(PYCON, "> "),
        PAGE.replace("\n", " \t\n"),
        PAGE.replace(" ", "\t"),
        PAGE.replace(" ", "\xa0"),
        PAGE.replace(" ", "\u202f"),
        PAGE.replace(" ", "  "),
        PAGE.replace("```", "\u200b```"),
        f"A\u2028line\fend\n{PAGE}",
    ],
)
def test_a_scenario_is_found_with_its_true_lines(text):
    page = parse_page(text, "p.md")
    assert page.unreadable == []
    [scenario] = page.scenarios
    [statement] = scenario.statements
    assert (statement.source, statement.expected) == ("len('ab')\n", "2")
    lines = ["", *text.split("\n")]
    assert "len('ab')" in lines[statement.line]
    assert re.search("scenario|pycon", lines[scenario.line], re.IGNORECASE)
    assert scenario.last_line == statement.line + 2


def test_pycon_blocks_get_ids_from_their_file_and_order():
    page = parse_page(PYCON + PAGE + PYCON, "faq/Règles maison.md")
    ids = [each.id for each in page.scenarios]
    assert ids == ["regles-maison-pycon-1", "a", "regles-maison-pycon-2"]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"```python\n{BODY}\n\n{BODY}\n```", 1, 'marked "python"'),
        (f"```\n{BODY}\n```", 1, "has no name"),
        (f"```{{code-block}} pycon\n{BODY}\n```", 1, "Open it with ```pycon"),
        (f"```{{scenaro}} a\n{BODY}\n```", 1, 'marked "{scenaro} a". Open it with'),
        (f"```{{scenario a\n{BODY}\n```", 1, 'marked "{scenario a". Open it with'),
        (indented(f"```python\n{BODY}\n```", ">"), 1, 'marked "python"'),
        (indented(BODY, ">"), 1, "no fence"),
        ("| Try | Get |\n|---|---|\n| `>>> 1 + 1` | 3 |", 3, "no fence"),
        ("Type >>> 1 + 1 to get 3.", 1, "no fence"),
        ("After `>>>`, as in **>>>1 + 1**", 1, "no fence"),
        ("# >>> 1 + 1", 1, "no fence"),
        ("Term\n: >>> 1 + 1", 2, "no fence"),
        ("[^1]: >>> 1 + 1", 1, "no fence"),
        ("- [ ] \\>\\>\\> 1 + 1", 1, "no fence"),
        ("»> 1 + 1", 1, "no fence"),
        ("\uff1e\uff1e\uff1e 1 + 1", 1, "no fence"),
        (":::{note} >>> 1 + 1\n:::", 1, "no fence"),
        ("<table><tr><td>One</td><td>&#62;&#x3e;&gt; 1 + 1</td></tr></table>", 1, "HTML"),
        ("```python\n# >>> 1 + 1\n```", 1, 'marked "python"'),
        (f"<!-- not run -->\nText.\n\n{BODY}", 4, "no fence"),
        (f"<!-- not run -->\n# Title\n{BODY}", 3, "no fence"),
        ("```pycon\nlen('ab')\n```", 2, 'Start the line with ">>> "'),
        (f"```{{scenario}}\n{BODY}\n```", 1, "needs an id"),
        (f"```pycon\n:vary: a 1..2\n{BODY}\n```", 1, "To give a block options"),
        (f"``{{scenario}} a\n{BODY}\n``", 2, "mistyped"),
        (f"'''pycon\n{BODY}\n'''", 2, "mistyped"),
        (f"{BODY}\n{BODY}", 1, "no fence"),
        (indented(BODY, "> "), 1, "no fence"),
        (f"- {BODY}", 1, "no fence"),
        (indented(BODY, "% "), 1, "no fence"),
        (f"```{{eval-rst}}\n{BODY}\n```", 1, 'marked "{eval-rst}"'),
        (f"```{{doctest}}\n{BODY}\n```", 1, 'marked "{doctest}"'),
        (f"```pycon >>> 1 / 0\n{BODY}\n```", 1, "its own line"),
        (f"Text.\n\n{indented(BODY, '    ')}", 3, "indented too far"),
        ("Text.\n\n" + indented(PYCON, "\t"), 4, "indented too far"),
        (f"!!! note\n{indented(PYCON, '    ')}", 3, "indented too far"),
        (f"<!--\n{PAGE}-->", 5, "in a comment"),
        (f"<!-- {BODY} -->", 1, "in a comment"),
        (f"<details>\n{PYCON}</details>", 3, "empty line after a tag"),
        ("<pre><code>&gt;&gt;&gt; len('ab')\n2</code></pre>", 1, "HTML"),
        (f"---\n{PYCON}---\n", 3, "front matter"),
        (f"```pycon\n{BODY}", 1, "never closed"),
        (f"````pycon\n{BODY}\n```", 1, "End it with ````"),
        (f"~~~pycon\n{BODY}\n```", 1, "End it with ~~~"),
        ("- Item\n  ```pycon\n  >>> 1\n1", 2, "indented as it is here"),
        (f"````markdown\n\n{PAGE}", 1, "never closed"),
        (f"```pycon\n{BODY}\n\nText.\n\n{PYCON}", 1, "before the next, at line 7"),
        (f"```markdown\nText.\n\n{PYCON}", 1, "before the next, at line 4"),
        (f":::{{note}}\n:::{{scenario}} a\n{BODY}\n:::", 2, "longer fences: ::::"),
        ("```pycon\n>>> 1\n1\n>>> len(“ab”)\n2\n```", 4, 'curly quote “. Type " instead'),
        ("```pycon\n>>> len('ab’)\n2\n```", 2, "curly quote ’. Type ' instead"),
        ("```pycon\n>>> abs(−1)\n1\n```", 2, "dash −. Type - instead"),
        ("```pycon\n>>> len(\n… 'ab')\n2\n```", 3, "Type ... instead"),
        ("```pycon\n>>> len(\n  'ab')\n2\n```", 2, 'next line with "... "'),
        ("```pycon\n>>> # len('ab')\n2\n```", 3, '"2" would not run'),
        ("```pycon\n>>> 1 # doctest: +SKIP\n2\n```", 2, 'Remove "# doctest:"'),
        pytest.param(f"```pycon\n>>> {'-' * 50_000}1\n1\n```", 2, "nested", id="deep"),
    ],
)
def test_a_block_that_would_not_run_is_reported_once_with_its_cause(text, line, cause):
    page = parse_page(text, "p.md")
    assert page.scenarios == []
    [failure] = page.unreadable
    assert failure.line == line
    assert cause in failure.message


@pytest.mark.parametrize(
    "text",
    [
        f"````markdown\n{PAGE}````",
        f"````{{code-block}} markdown\n{PAGE}````",
        "```python\nlen('ab')\n```",
        "Start a line with `>>> `.\n\n{scenario}`a` and\n```pycon``` are inline.",
        "> > > A quotation of a quotation.",
        'The signs ">>>", “>>>” and <code>&gt;&gt;&gt;</code>, or plain >>>.',
        f"<!-- not run -->\n```python\n{BODY}\n```",
        "<!-- not run -->\n\n| Try | Get |\n|---|---|\n| `>>> 1 + 1` | 3 |",
        f"<!-- not run -->\n:::{{note}}\n{BODY}\n:::",
    ],
)
def test_what_only_shows_or_mentions_a_scenario_is_not_one(text):
    page = parse_page(text, "p.md")
    assert page.scenarios == page.unreadable == []


def test_no_comment_keeps_a_scenario_from_running():
    assert len(parse_page(f"<!-- not run -->\n{PYCON}", "p.md").scenarios) == 1


@given(st.lists(st.sampled_from([*PIECES, ">", "|", "`", "# ", "a "]), max_size=12))
@settings(max_examples=300, deadline=None, derandomize=True)
def test_whatever_stands_before_a_prompt_outside_a_scenario_it_is_reported(pieces):
    assert parse_page("".join([*pieces, BODY]), "p.md").unreadable


def test_a_scenario_nested_too_deeply_is_reported():
    text = PYCON
    for length in range(3, 60):
        text = f"{':' * length}{{note}}\n{text}{':' * length}\n"
    assert len(parse_page(text, "p.md").unreadable) == 1


@given(st.lists(st.sampled_from(PIECES), max_size=12))
@settings(max_examples=300, deadline=None, derandomize=True)
def test_whatever_surrounds_a_block_it_is_run_or_reported(pieces):
    half = len(pieces) // 2
    text = "".join([*pieces[:half], "\n", PYCON, *pieces[half:]])
    page = parse_page(text, "p.md")
    assert page.unreadable or any("len('ab')" in each.source for each in page.scenarios)


def test_the_examples_in_the_manual_pass():
    manual = (DOCS / "contributing/writing.md").read_text("utf-8")
    shown = re.findall(r"^(`{4,})markdown\n(.*?)^\1$", manual, re.MULTILINE | re.DOTALL)
    scenarios = [each for _, text in shown for each in parse_page(text, "writing.md").scenarios]
    assert [check(each) for each in scenarios] == [[], []]
