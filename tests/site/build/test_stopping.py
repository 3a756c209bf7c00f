"""However a command is stopped, it leaves no program running and no temporary folder."""

import os
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from support.small_site import write_pages
from support.stand_ins import NODE, Machine

PATIENCE = 90
COMMAND = """import sys, pathlib, signal
from arkham_rules_core.cli import main
from arkham_rules_core.site.build import sphinx_runs
from arkham_rules_core.site.runtime import node_packages
signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, getattr(signal, sys.argv.pop(1)))
sphinx_runs.DOCS = node_packages.CONF = pathlib.Path(sys.argv.pop(1))
main()"""
# It holds a pipe open for as long as it lives, and starts a program that does too.
HANGS = """import subprocess, sys, tempfile
folder = tempfile.mkdtemp()
code = "import os, time; os.write(1, b'1'); time.sleep(300)"
subprocess.run([sys.executable, "-c", code], stdout=open({pipe!r}, "w"))"""


def next_byte(pipe):
    assert select.select([pipe], [], [], PATIENCE)[0]
    return os.read(pipe, 1)


@pytest.fixture
def hanging(tmp_path, monkeypatch):
    @contextmanager
    def start(program, hang_up="SIG_DFL"):
        """Yields a command that has reached `program`, and the pipe that closes when that ends."""
        machine, docs = Machine(tmp_path, monkeypatch), write_pages(tmp_path, pages=1)
        os.mkfifo(name := str(tmp_path / "pipe"))
        code = HANGS.format(pipe=name)
        lines = "".join(f">>> {line}\n" for line in code.splitlines())
        (faq := tmp_path / "faq.md").write_text(f"```pycon\n{lines}>>> 1\n1\n```")
        if program == "npm":
            machine.install(node=NODE, npm=code)
        elif program == "sphinx":
            page = docs / "board-game/page-0.md"
            page.write_text(page.read_text().replace(">>> players", f"{lines}>>> players"))
        (tmp_path / "temporary").mkdir()
        monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
        arguments = ["build", "--language=en", "--timeout=300", f"--out={tmp_path}/out"]
        arguments = {
            "check": ["check", "--timeout=300", faq],
            "pages": [*arguments, "--pages", faq],
        }.get(program, arguments)
        pipe = os.open(name, os.O_RDONLY | os.O_NONBLOCK)
        with subprocess.Popen([sys.executable, "-c", COMMAND, hang_up, docs, *arguments]) as build:
            try:
                assert next_byte(pipe) == b"1"
                yield build, pipe
            finally:
                build.kill()
                os.close(pipe)

    return start


def left_in(folder):
    return [*folder.glob("temporary/*"), *folder.glob("cache/*/runtime/*"), *folder.glob("out")]


@pytest.mark.parametrize(
    ("program", "stop", "status"),
    [
        ("sphinx", signal.SIGTERM, -signal.SIGTERM),
        ("npm", signal.SIGHUP, -signal.SIGHUP),
        ("npm", signal.SIGINT, 1),
    ],
)
def test_a_stopped_build_clears_up_before_it_ends(hanging, tmp_path, program, stop, status):
    with hanging(program) as (build, pipe):
        build.send_signal(stop)
        assert build.wait(PATIENCE) == status
        assert left_in(tmp_path) == []
        assert next_byte(pipe) == b""


@pytest.mark.parametrize("program", ["sphinx", "npm"])
def test_a_killed_build_is_cleared_up_after(hanging, tmp_path, program):
    with hanging(program) as (build, pipe):
        build.kill()
        assert next_byte(pipe) == b""
        deadline = time.monotonic() + PATIENCE
        while left_in(tmp_path) and time.monotonic() < deadline:
            time.sleep(0.02)
        assert left_in(tmp_path) == []


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("program", ["check", "pages"])
def test_a_stopped_check_ends_its_scenario_and_what_that_started(hanging, program, stop):
    with hanging(program) as (command, pipe):
        command.send_signal(stop)
        assert next_byte(pipe) == b""


def test_under_nohup_a_hang_up_is_ignored(hanging):
    with hanging("npm", hang_up="SIG_IGN") as (build, _pipe):
        build.send_signal(signal.SIGHUP)
        build.terminate()
        assert build.wait(PATIENCE) == -signal.SIGTERM
