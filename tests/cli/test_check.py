import json
import os
import re
import subprocess
import sys

import pytest

from arkham_rules_core.scenarios.checker import Checker
from arkham_rules_core.site.markdown_files import markdown_files
from support import DOCS, ROOT, SCENARIOS

PAGE = "```{scenario} a\n>>> len('ab')\n%d\n```\n"


def outcome(result):
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.slow
def test_check_with_no_path_takes_every_scenario_of_the_site(cli, monkeypatch):
    """Sybil runs each of them through the same `Checker`."""
    asked = []
    monkeypatch.setattr(Checker, "check", lambda _checker, scenario: asked.append(scenario) or [])
    status, report = outcome(cli("check", "--json"))
    assert (status, report["scenarios"], report["failed"]) == (0, len(SCENARIOS), [])
    assert sorted(each.id for each in asked) == sorted(each.id for each in SCENARIOS)


def test_the_example_house_rules_pass(cli):
    result = cli("check", ROOT / "examples/house-rules.md", "--json")
    assert outcome(result) == (0, {"scenarios": 6, "failed": [], "notes": []})


def test_the_manual_shows_what_check_prints(cli, tmp_path, monkeypatch):
    manual = (DOCS / "contributing/own-files.md").read_text("utf-8")
    [page] = re.findall(r"^````markdown\n(.*?)^````$", manual, re.MULTILINE | re.DOTALL)
    [printed] = re.findall(r"^```text\n(.*?)^```$", manual, re.MULTILINE | re.DOTALL)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "faq.md").write_text(page, "utf-8")
    assert cli("check", "faq.md").stdout == printed


def test_check_reports_a_users_failure_with_file_and_line(cli, tmp_path):
    (folder := tmp_path / "règles à nous").mkdir()
    (folder / "good.md").write_text(PAGE % 2)
    (bad := folder / "l’été.md").write_text(PAGE % 3)
    failure = {"file": str(bad), "line": 2, "message": ">>> len('ab')\nExpected: 3\nGot: 2"}
    report = {"scenarios": 2, "failed": [failure], "notes": []}
    assert outcome(cli("check", tmp_path, "--json")) == (1, report)


def test_check_names_a_mistake_in_a_table(cli, tmp_path):
    code = ">>> from arkham_rules_core import Table\n>>> table = Table(cup='zombie')"
    (page := tmp_path / "a.md").write_text(f"```{{scenario}} a\n{code}\n```\n")
    [failure] = json.loads(cli("check", page, "--json").stdout)["failed"]
    assert failure["line"] == 3
    assert "Write cup=['zombie']" in failure["message"]


@pytest.mark.parametrize("name", ["", "prose.md"])
def test_no_scenario_at_all_is_not_a_pass(cli, tmp_path, name):
    (tmp_path / "prose.md").write_text("# Only prose\n")
    result = cli("check", tmp_path / name)
    assert result.exit_code == 1
    assert "No scenario found" in result.output


def test_an_unreadable_file_does_not_stop_the_others(cli, tmp_path):
    (tmp_path / "a.md").write_bytes(b"%PDF-1.7")
    (tmp_path / "b.md").write_text(PAGE % 3)
    status, report = outcome(result := cli("check", tmp_path, "x" * 300, "--json"))
    assert (status, report["scenarios"], len(report["failed"])) == (2, 1, 3)
    assert "a.md is a PDF" in result.stderr


def places(items):
    return [(os.path.basename(each["file"]), each["line"]) for each in items]  # noqa: PTH119


def test_a_prompt_in_a_folders_other_files_is_a_problem(cli, tmp_path):
    cell = {"cell_type": "markdown", "source": [">>> 'ab'\n", "3"], "picture": "x" * 2_000_000}
    with_prompts = {
        "b.qmd": PAGE % 3,
        "c.ipynb": json.dumps({"cells": [cell]}).replace("[", "[\n", 1),
        "d.html": "<pre>\n&gt;&gt;&gt; 1 + 1",
        "e.py": '"""\n>>> 1 + 1\n3\n"""',
        "f.rtf": "{\\rtf1\n\\par >>> 1 + 1}",
        "g": "Text\n>>> 1 + 1",
    }
    without = {"a.md": PAGE % 2, "a.md~": PAGE % 3, "h.txt": "Prose.", "i.js": "a >>> 0"}
    without |= {"site/en/.arkham-rules-files": "", "site/en/j.html": "&gt;&gt;&gt; 1 + 1"}
    (tmp_path / "site/en").mkdir(parents=True)
    for name, text in (with_prompts | without).items():
        (tmp_path / name).write_text(text, "utf-16" if name == "g" else "utf-8")
    (tmp_path / "k.png").write_bytes((ROOT / "conf/static/icons/app-192.png").read_bytes())
    status, report = outcome(cli("check", tmp_path, "--json"))
    assert (status, report["notes"]) == (1, [])
    assert places(report["failed"]) == [(name, 2) for name in with_prompts]


def test_another_kind_of_file_is_run_once_it_is_named(cli, tmp_path):
    (page := tmp_path / "a.qmd").write_text(PAGE % 2)
    assert cli("check", tmp_path).exit_code == 1
    assert cli("check", tmp_path, page).exit_code == 0


def test_the_examples_of_included_files_are_run(cli, tmp_path):
    ways = [
        "```{include} %s\n```",
        "> 1. :::{include} /%s\n>    :::",
        "```{literalinclude} %s\n```",
        "```{eval-rst}\n.. include:: %s\n```",
        "```{raw} html\n:file: %s\n```",
        "{{< include %s >}}",
        "{%% include_relative %s %%}",
        "{{#include %s}}",
        '--8<-- "%s"',
    ]
    (tmp_path / ".parts").mkdir()
    for number in range(len(ways)):
        (tmp_path / f".parts/{number}.inc").write_text(PAGE % 3)
    every = "\n\n".join(way % f"{number}.inc" for number, way in enumerate(ways))
    (tmp_path / ".parts/all.inc").write_text(f"{every}\n\n{ways[0] % '../a.md'}")
    (page := tmp_path / "a.md").write_text(PAGE % 2 + ways[0] % ".parts/all.inc")
    status, report = outcome(cli("check", page, "--json"))
    assert (status, report["scenarios"]) == (1, len(ways) + 1)
    assert places(report["failed"]) == [(f"{number}.inc", 2) for number in range(len(ways))]


def test_a_missing_include_is_a_problem_unless_it_is_only_shown(cli, tmp_path):
    include = "```{include} gone.md\n```\n"
    shown = f"````text\n{include}````\n<!--\n{include}-->\n"
    (page := tmp_path / "a.md").write_text(PAGE % 2 + include + shown)
    status, report = outcome(cli("check", page, "--json"))
    assert (status, places(report["failed"])) == (1, [("a.md", 5)])


def test_every_note_reaches_the_json(cli, tmp_path):
    warns = "```pycon\n>>> __import__('warnings').warn('Careful')\n>>> 1\n1\n```\n"
    script = "```python\nimport arkham_rules_core\n```\n"
    (tmp_path / "a.md").write_text(f"{warns}{script}{{% include gone.html %}}\n")
    (tmp_path / "b.pdf").write_text("%PDF-1.7")
    (tmp_path / "c.md").write_text("Prose.")
    (tmp_path / "d.md").write_text("Un été à Arkham.", "cp1252")
    status, report = outcome(result := cli("check", tmp_path, tmp_path / "c.md", "--json"))
    noted = [("a.md", 2), ("a.md", 6), ("a.md", 9), ("b.pdf", 1), ("c.md", 1), ("d.md", 1)]
    assert (status, sorted(places(report["notes"]))) == (0, noted)
    assert result.stderr.count("Note: ") == len(noted)


def test_a_script_that_uses_the_library_is_noted_as_not_run(cli, tmp_path):
    script = "```python\nfrom arkham_rules_core import Table\nassert not Table()\n```\n"
    (page := tmp_path / "a.md").write_text(f"{PAGE % 2}{script}```python\nimport os\n```\n")
    result = cli("check", page)
    [note] = result.stderr.splitlines()
    assert result.exit_code == 0
    assert note.startswith(f"Note: {page}:5: This Python was not run.")


def test_a_folder_gives_its_markdown_once_and_nothing_installed(tmp_path):
    wanted = ["A.MD", "b.markdown", "c.md.txt", "d.md/e.md"]
    others = ["f.txt", "._A.MD", ".git/g.md", "node_modules/h.md", "env/pyvenv.cfg", "env/x/i.md"]
    for name in wanted + others:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    if os.name == "posix":
        (tmp_path / "loop").symlink_to(tmp_path)
        os.mkfifo(tmp_path / "pipe.md")
    found = markdown_files([tmp_path, tmp_path / "A.MD"])
    assert list(found) == [tmp_path / name for name in wanted]


def command(*arguments, cwd, **environment):
    return subprocess.run(
        [sys.executable, "-P", "-m", "arkham_rules_core", "check", *arguments],
        cwd=cwd,
        env={**os.environ, "PYTHONPATH": str(ROOT), **environment},
        capture_output=True,
        check=False,
        timeout=120,
    )


@pytest.mark.slow
def test_no_scenario_can_hang_the_command_or_spoil_its_json(tmp_path):
    lines = [
        "_ = os.write(1, b'noise'), os.write(2, b'noise'), os.system('echo noise')",
        "while True: _ = sys.__stdout__.write('noise')",
        "sys.stdout.close()",
        "a = 1",
    ]
    blocks = [f"```pycon\n>>> import os, sys\n>>> {line}\n>>> 1\n1\n```\n" for line in lines]
    (tmp_path / "a.md").write_text("".join(blocks))
    (tmp_path / "random.py").write_text("raise SystemExit")
    done = command("a.md", "--json", "--timeout", "2", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (1, b"")
    loop, closed = json.loads(done.stdout)["failed"]
    assert (loop["line"], closed["line"]) == (9, 15)
    assert "time limit of 2 s" in loop["message"]


def test_a_terminal_gets_only_what_it_can_show(tmp_path):
    (tmp_path / "a.md").write_text("```pycon\n>>> print('ș\\x1b[2J')\né\n```", "utf-8")
    done = command("a.md", cwd=tmp_path, PYTHONIOENCODING="cp1252")
    assert b"Expected: \xe9" in done.stdout
    assert rb"Got: \u0219\x1b[2J" in done.stdout
