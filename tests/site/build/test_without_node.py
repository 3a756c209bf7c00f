"""Node.js is needed only for the live controls."""

import os
import shutil

from arkham_rules_core.site.build import sphinx_runs


def test_without_node_the_site_builds_and_the_command_says_what_is_missing(
    cli, tmp_path, monkeypatch
):
    (docs := tmp_path / "docs").mkdir()
    (docs / "index.md").write_text("# Home\n")
    monkeypatch.setattr(sphinx_runs, "DOCS", docs)
    others = [each for each in os.get_exec_path() if not shutil.which("node", path=each)]
    monkeypatch.setenv("PATH", os.pathsep.join(others))
    result = cli("build", "--out", tmp_path / "out", "--language", "en")
    assert result.exit_code == 0, result.output
    assert "no live controls. Node.js is not installed." in result.stderr
    assert "no-runtime" in (tmp_path / "out/en/index.html").read_text("utf-8")
    assert not (tmp_path / "out/en/live").exists()
