"""A failure of npm or Node.js costs nothing that worked, and is not remembered."""

import gzip
import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from arkham_rules_core.site.build import server
from arkham_rules_core.site.runtime.node_packages import node_modules
from arkham_rules_core.site.runtime.packer import runtime_files
from support import contents
from support.small_site import small_site
from support.stand_ins import FAILS, NODE, NPM, Machine


@pytest.fixture
def machine(tmp_path, monkeypatch):
    with small_site(tmp_path, pages=1):
        yield Machine(tmp_path, monkeypatch)


def test_build_never_gives_up_a_working_runtime_unasked(cli, machine, tmp_path):
    build = ("build", "--out", out := tmp_path / "out", "--language", "en")
    machine.install(node=NODE, npm=NPM)
    assert cli(*build).exit_code == 0
    before = contents(out)
    assert "en/live/core.zip.gzip" in before
    for programs, cause in [
        ({"node": NODE, "npm": FAILS}, "npm error network"),
        ({"node": NODE, "npm": "pass"}, "npm ended without installing"),
        ({"node": FAILS, "npm": NPM}, "Node.js could not run Pyodide"),
        ({"node": "pass", "npm": NPM}, "Node.js ended without packing"),
        ({"node": NODE}, "npm is not installed"),
        ({}, "Node.js is not installed"),
    ]:
        shutil.rmtree(machine.cache)
        for program in machine.programs.iterdir():
            program.unlink()
        machine.install(**programs)
        result = cli(*build)
        assert result.exit_code == 1
        assert cause in result.stderr and "--no-controls" in result.stderr
        assert contents(out) == before
    assert cli(*build, "--no-controls").exit_code == 0
    assert not (out / "en/live").exists()


def test_a_first_build_fails_with_npm_too(cli, machine, tmp_path):
    machine.install(node=NODE, npm=FAILS)
    assert cli("build", "--out", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()


def test_serve_gains_its_controls_once_npm_works(machine, monkeypatch, capsys):
    monkeypatch.setattr(server, "LANGUAGES", ["en"])
    site = server.cached_site()

    def serve(npm):
        machine.install(node=NODE, npm=npm)
        server.refresh(site, "", [], 10)
        assert (site / "en/index.html").exists()
        return "Building" in capsys.readouterr().err, (site / "en/live").exists()

    assert serve(FAILS) == (True, False)
    assert serve(FAILS) == (False, False)
    assert serve(NPM) == (True, True)
    shutil.rmtree(machine.cache / "arkham-rules/runtime")
    assert serve(FAILS) == (False, True)


def test_a_checkouts_own_packages_serve_only_while_they_match_the_lock(machine):
    machine.install(node=NODE, npm=NPM)
    subprocess.run(["npm"], cwd=machine.conf, check=True)
    assert node_modules() == machine.conf / "node_modules"
    lock = json.loads((machine.conf / "package-lock.json").read_text())
    lock["packages"]["node_modules/pyodide"]["version"] = "999.0.0"
    (machine.conf / "package-lock.json").write_text(json.dumps(lock))
    assert gzip.decompress(runtime_files()["pyodide.mjs"].read_bytes()) == b"999.0.0"


def test_a_damaged_download_is_fetched_again(machine):
    machine.install(npm=NPM)
    (node_modules() / "pyodide/pyodide.mjs").unlink()
    assert (node_modules() / "pyodide/pyodide.mjs").exists()


def test_first_builds_at_once_share_one_download(machine, tmp_path):
    calls = tmp_path / "calls"
    machine.install(node=NODE, npm=f"print('npm', file=open({str(calls)!r}, 'a'))\n{NPM}")
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(lambda _number: runtime_files(), range(3))
    assert others == [first, first]
    assert calls.read_text() == "npm\n"
