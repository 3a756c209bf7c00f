"""Follows the manual's walk-through in a copy of the package."""

import re
import shutil
import subprocess
import sys
from io import StringIO

from babel.messages.pofile import read_po

from arkham_rules_core.site.sphinx.translation.translation_lint import fault
from support import DOCS, ROOT

MANUAL = (DOCS / "contributing/walk-through.md").read_text("utf-8")


def blocks(kind):
    found = re.findall(rf"^(`{{3,}}){kind}\n(.*?)^\1$", MANUAL, re.MULTILINE | re.DOTALL)
    return [text for _fence, text in found]


def patched(code, diff):
    lines = diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if not line.startswith("+"))
    assert code.count(before) == 1
    return code.replace(before, "".join(line[1:] for line in lines))


def test_the_scenario_fails_until_the_core_has_the_rule(tmp_path):
    shutil.copytree(ROOT / "arkham_rules_core", tmp_path / "arkham_rules_core")
    [page], [function] = blocks("markdown"), blocks("python")
    (tmp_path / "page.md").write_text(page, "utf-8")

    def check():
        command = [sys.executable, "-m", "arkham_rules_core", "check", "page.md"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout

    assert "Got: (1, 1)" in check()
    module = tmp_path / re.search(r"leads to `(.*?)`", MANUAL)[1]
    code = f"{module.read_text('utf-8')}\n\n{function}"
    for diff in blocks("diff"):
        code = patched(code, diff)
    module.write_text(code, "utf-8")
    assert check() == "Scenarios: 1. Problems: 0.\n"


def test_the_translations_are_of_its_english_and_pass_the_lint():
    english = "".join(blocks("markdown") + blocks("python"))
    languages = re.findall(r"/(\w\w)/LC_MESSAGES/", MANUAL)
    assert languages == ["fr", "ro", "fr", "ro"]
    for language, text in zip(languages, blocks("po"), strict=True):
        _header, *entries = read_po(StringIO(text))
        assert entries
        for entry in entries:
            assert entry.id in english
            assert fault(entry.id, entry.string, language, "board-game") is None
