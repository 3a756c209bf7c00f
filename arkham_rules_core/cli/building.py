"""Runs Sphinx once for each language."""

import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from ..glossary import LANGUAGES
from .publishing import ROOT_FILES, check_destination, publish
from .runtime import NoRuntime, runtime_files
from .sources import CONF, DOCS


class BuildError(Exception):
    """Sphinx reported problems. The message lists them."""


def build_site(out: Path, languages: Sequence[str], report_url: str, site_url: str = "") -> None:
    """Build aside, and touch `out` only if every language builds with no warning."""
    check_destination(out)
    offered = [
        each for each in LANGUAGES if each in languages or (out / each / "rules.json").exists()
    ]
    console = Console(stderr=True)
    columns = (SpinnerColumn(), TextColumn("{task.description}"), TimeElapsedColumn())
    console.print(f"Building the site: {', '.join(LANGUAGES[each] for each in languages)}")
    live = _prepare_runtime(console)
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with TemporaryDirectory(prefix="arkham-rules-") as scratch, progress:

        def build(language: str) -> str:
            task = progress.add_task(LANGUAGES[language], total=None)
            problems = _sphinx(Path(scratch), language, offered, report_url, site_url, live)
            progress.remove_task(task)
            console.print(f"  {LANGUAGES[language]}: {'failed' if problems else 'built'}")
            return problems

        with ThreadPoolExecutor() as pool:
            problems = [text for text in pool.map(build, languages) if text]
        if problems:
            raise BuildError("\n".join(dict.fromkeys(problems)))
        for name in ROOT_FILES:
            Path(scratch, f"root-{languages[0]}", name).rename(Path(scratch, "site", name))
        publish(Path(scratch, "site"), out, languages)


def _prepare_runtime(console: Console) -> bool:
    """Once, before the languages need it. The site is whole without it, bar the controls."""
    try:
        runtime_files()
    except NoRuntime as error:
        console.print(f"The site will have no live controls. {error}", markup=False)
        return False
    return True


def _sphinx(
    scratch: Path, language: str, offered: Sequence[str], report_url: str, site_url: str, live: bool
) -> str:
    """Return the warnings. Each language has its own process, as Sphinx keeps global state."""
    folders = ["-c", CONF, "-d", scratch / language, DOCS, scratch / "site" / language]
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "--no-color", *map(str, folders)]
    command += ["-D", f"language={language}", "-D", f"arkham_languages={','.join(offered)}"]
    command += ["-D", f"arkham_report_url={report_url}"]
    command += ["-D", f"arkham_root_folder={scratch / f'root-{language}'}"]
    command += ["-D", f"arkham_site_url={site_url}"]
    command += ["-D", f"arkham_live={int(live)}"]
    done = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1"},
        check=False,
    )
    return (done.stderr.strip() or "Sphinx stopped with no message.") if done.returncode else ""
