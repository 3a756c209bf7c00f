import json
import os
import re
import subprocess
import sys

import pytest

from arkham_rules_core.cli.sources import markdown_files
from support import DOCS, ROOT, SCENARIOS

PAGE = "```{scenario} a\n>>> len('ab')\n%d\n```\n"


def outcome(result):
    return result.exit_code, json.loads(result.stdout)


def test_check_runs_the_whole_site(cli):
    assert outcome(cli("check", "--json")) == (0, {"scenarios": len(SCENARIOS), "failed": []})


def test_the_example_house_rules_pass(cli):
    result = cli("check", ROOT / "examples/house-rules.md", "--json")
    assert outcome(result) == (0, {"scenarios": 6, "failed": []})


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
    assert outcome(cli("check", tmp_path, "--json")) == (1, {"scenarios": 2, "failed": [failure]})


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


def test_what_was_not_checked_is_noted(cli, tmp_path):
    (tmp_path / "a.md").write_text(PAGE % 2)
    (tmp_path / "b.txt").write_text(PAGE % 3)
    (tmp_path / "c.txt").write_text("Prose.")
    (tmp_path / "d.md").write_text("Prose.")
    result = cli("check", tmp_path, tmp_path / "d.md")
    assert result.exit_code == 0
    first, second = result.stderr.splitlines()
    assert "b.txt was not checked" in first
    assert "d.md has no scenario" in second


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
