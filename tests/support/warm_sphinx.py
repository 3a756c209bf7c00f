"""Runs Sphinx in a fresh copy of a process that has already imported it."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from subprocess import CompletedProcess

from sphinx.application import builtin_extensions
from sphinx.cmd.build import build_main

_WARM = multiprocessing.get_context("forkserver")
_OURS = ["myst_parser.sphinx_ext.main", "furo", "arkham_rules_core.site.sphinx"]
_WARM.set_forkserver_preload(["sphinx.cmd.build", *builtin_extensions, *_OURS])


def sphinx_build(log: Path, *arguments):
    """As `subprocess.run` of `sphinx-build -qW`. The warnings are in `log`, and in `stderr`."""
    arguments = ["-qW", "--no-color", "--warning-file", *map(str, (log, *arguments))]
    with ProcessPoolExecutor(1, _WARM) as process:
        status = process.submit(build_main, arguments).result()
    warnings = log.read_text("utf-8")
    assert warnings or not status, "Sphinx stopped on an error. See the captured output."
    return CompletedProcess(arguments, status, "", warnings)
