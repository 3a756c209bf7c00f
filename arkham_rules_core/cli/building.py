"""Runs Sphinx once for each language."""

import os
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from ..glossary import LANGUAGES
from ..scenarios.checker import SECONDS
from . import caching
from .fingerprints import fingerprint_of_code
from .house_pages import HousePage, beside, with_own_paths
from .publishing import ROOT_FILES, check_destination, publish
from .runtime import NoRuntime, runtime_files
from .sources import CONF, DOCS


class BuildError(Exception):
    """Sphinx reported problems. The message lists them."""


def build_site(
    out: Path,
    languages: Sequence[str],
    report_url: str,
    site_url: str = "",
    pages: Sequence[HousePage] = (),
    timeout: int = SECONDS,
) -> None:
    """Build aside, and touch `out` only if every language builds with no warning."""
    check_destination(out)
    offered = [
        each for each in LANGUAGES if each in languages or (out / each / "rules.json").exists()
    ]
    console = Console(stderr=True)
    console.print(f"Building the site: {', '.join(LANGUAGES[each] for each in languages)}")
    settings = {
        "arkham_languages": ",".join(offered),
        "arkham_report_url": report_url,
        "arkham_site_url": site_url,
        "arkham_timeout": timeout,
        "arkham_live": int(_prepare_runtime(console)),
    }
    with TemporaryDirectory(prefix="arkham-rules-") as name, beside(DOCS, pages) as docs:
        scratch = Path(name)
        if problems := _build(docs, scratch, languages, settings, console):
            raise BuildError(with_own_paths("\n".join(dict.fromkeys(problems)), docs, DOCS, pages))
        (site := scratch / "site").mkdir()
        for language in languages:
            (scratch / language / "site").rename(site / language)
        for name in ROOT_FILES:
            (scratch / languages[0] / "root" / name).rename(site / name)
        publish(site, out, languages)


def _prepare_runtime(console: Console) -> bool:
    """Once, before the languages need it. The site is whole without it, bar the controls."""
    try:
        runtime_files()
    except NoRuntime as error:
        console.print(f"The site will have no live controls. {error}", markup=False)
        return False
    return True


def _build(
    docs: Path,
    scratch: Path,
    languages: Sequence[str],
    settings: Mapping[str, object],
    console: Console,
) -> list[str]:
    """Build the languages side by side, and return the warnings of each that fails."""
    columns = (SpinnerColumn(), TextColumn("{task.description}"), TimeElapsedColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    fingerprint, problems, running = fingerprint_of_code(docs), [], []
    with progress, ExitStack() as processes:
        for language in languages:
            archive, work = caching.archive_of(docs, language), scratch / language
            restored = caching.restore(archive, fingerprint, work)
            own = {"language": language, "arkham_code_is_checked": int(restored)}
            process = processes.enter_context(_sphinx(docs, work, {**settings, **own}))
            running.append((language, process, progress.add_task(LANGUAGES[language], total=None)))
        for language, process, task in running:
            warnings = process.communicate()[1].strip()
            progress.remove_task(task)
            console.print(f"  {LANGUAGES[language]}: {'failed' if process.returncode else 'built'}")
            if process.returncode:
                problems.append(warnings or "Sphinx stopped with no message.")
            elif fingerprint == fingerprint_of_code(docs):  # Unless it changed under the build.
                caching.store(caching.archive_of(docs, language), fingerprint, scratch / language)
    return problems


@contextmanager
def _sphinx(
    docs: Path, work: Path, settings: Mapping[str, object]
) -> Iterator[subprocess.Popen[str]]:
    """Each language has its own process, as Sphinx keeps global state. None outlives the build."""
    folders = ["-c", CONF, "-d", work / "doctrees", docs, work / "site"]
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "--no-color", *map(str, folders)]
    for name, value in {**settings, "arkham_root_folder": work / "root"}.items():
        command += ["-D", f"{name}={value}"]
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        env={**os.environ, "PYTHONUTF8": "1"},
    ) as process:
        try:
            yield process
        finally:
            process.kill()
