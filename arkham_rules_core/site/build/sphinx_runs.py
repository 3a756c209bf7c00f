"""Runs Sphinx once for each language."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from arkham_rules_core.language.languages import LANGUAGES
from arkham_rules_core.scenarios.checker import SECONDS
from arkham_rules_core.site import caching
from arkham_rules_core.site.paths import CONF, DOCS
from arkham_rules_core.site.terminal import show
from arkham_rules_core.site.workspace import Workspace

from .fingerprints import fingerprint_of_code
from .house_pages import HousePage, beside, with_own_paths
from .output_folder import check_destination, languages_in, publish


class BuildError(Exception):
    """The site cannot be built. The message lists the problems."""


def build_site(
    out: Path,
    languages: Sequence[str],
    report_url: str,
    site_url: str = "",
    pages: Sequence[HousePage] = (),
    timeout: int = SECONDS,
    live: bool = True,
) -> None:
    """Build aside, and touch `out` only if every language builds with no warning.

    A language that `out` already holds is built too, since each links to the others' pages.
    """
    with caching.turn_at(out):
        check_destination(out)
        held = [each for each in languages_in(out) if each not in languages]
        languages = [each for each in LANGUAGES if each in languages or each in held]
        show(
            f"Building the site: {', '.join(LANGUAGES[each].name for each in languages)}", err=True
        )
        for each in held:
            show(
                f"  {LANGUAGES[each].name} is already in {out}, and must match the rest. "
                f"To leave it out, delete {out / each}.",
                err=True,
            )
        settings = {
            "arkham_languages": ",".join(languages),
            "arkham_report_url": report_url,
            "arkham_site_url": site_url,
            "arkham_timeout": timeout,
            "arkham_live": int(live),
        }
        with beside(DOCS, pages) as docs, Workspace() as work:
            if problems := _build(docs, work, languages, settings):
                message = "\n".join(dict.fromkeys(problems))
                raise BuildError(with_own_paths(message, docs, DOCS, pages))
            site = work.folder / languages[0] / "root"
            for language in languages:
                (work.folder / language / "site").rename(site / language)
            for path in publish(site, out, languages):
                show(f"Note: {path} is yours, or has your changes, so it was kept.", err=True)


def _build(
    docs: Path, work: Workspace, languages: Sequence[str], settings: Mapping[str, object]
) -> list[str]:
    """Build the languages side by side, and return the warnings of each that fails."""
    console = Console(stderr=True)
    columns = (SpinnerColumn(), TextColumn("{task.description}"), TimeElapsedColumn())
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    fingerprint, problems, running = fingerprint_of_code(docs), [], []
    with progress:
        for language in languages:  # Each has its own process, as Sphinx keeps global state.
            archive, folder = caching.archive_of(docs, language), work.folder / language
            restored = caching.restore(archive, fingerprint, folder)
            own = {"language": language, "arkham_code_is_checked": int(restored)}
            process = work.start(_sphinx(docs, folder, {**settings, **own}))
            running.append(
                (language, process, progress.add_task(LANGUAGES[language].name, total=None))
            )
        for language, process, task in running:
            warnings = work.finish(process)
            progress.remove_task(task)
            console.print(
                f"  {LANGUAGES[language].name}: {'failed' if process.returncode else 'built'}"
            )
            if process.returncode:
                problems.append(warnings or "Sphinx stopped with no message.")
            elif fingerprint == fingerprint_of_code(docs):  # Unless it changed under the build.
                archive = caching.archive_of(docs, language)
                caching.store(archive, fingerprint, work.folder / language)
    return problems


def _sphinx(docs: Path, work: Path, settings: Mapping[str, object]) -> list[str]:
    folders = ["-c", CONF, "-d", work / "doctrees", docs, work / "site"]
    command = [sys.executable, "-m", "sphinx", "-q", "-W", "--no-color", *map(str, folders)]
    for name, value in {**settings, "arkham_root_folder": work / "root"}.items():
        command += ["-D", f"{name}={value}"]
    return command
