"""Runs `arkham-rules check` itself, on a copy of the package that has a mutant in it."""

import os
import resource
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .mutant import Mutant
from .scope import PACKAGE

_LIMITS = {resource.RLIMIT_CPU: 60, resource.RLIMIT_AS: 2 << 30}
"""Seconds and bytes, for a mutant that never ends."""


def passes_the_real_check(mutant: Mutant | None, pages: Path) -> bool:
    with TemporaryDirectory(prefix="arkham-mutant-") as folder:
        shutil.copytree(PACKAGE, Path(folder, PACKAGE.name))
        if mutant:
            Path(folder, mutant.path).write_text(mutant.source(), "utf-8")
        done = subprocess.run(
            [sys.executable, "-m", PACKAGE.name, "check", str(pages)],
            cwd=folder,
            env={**os.environ, "PYTHONPATH": folder},
            capture_output=True,
            preexec_fn=_limit,
            check=False,
        )
    return done.returncode == 0


def _limit() -> None:
    for name, most in _LIMITS.items():
        resource.setrlimit(name, (most, most))
