"""`arkham-rules check`: runs the scenarios of the site, or of the user's own files."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from ..scenarios import Failure, Scenario
from ..scenarios.checker import SECONDS, Checker, CheckerError
from ..scenarios.decoding import UnreadablePage
from ..scenarios.pages import Page, read_page
from .sources import DOCS, markdown_files, text_files
from .terminal import show

_NONE = "No scenario found. Open one with ```pycon or ```{scenario} an-id"
_SCRIPT = 'This Python was not run. Open it with ```pycon, and start each statement with ">>> ".'
timeout_option = click.option(
    "--timeout",
    type=click.IntRange(1, 86_400),
    default=SECONDS,
    show_default=True,
    metavar="SECONDS",
    help="How long one scenario may run.",
)


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@timeout_option
def check(paths: tuple[Path, ...], as_json: bool, timeout: int) -> None:
    """Run the scenarios of the site, or of your own Markdown files and folders.

    A scenario is Python, and runs with your rights. Check only files that you trust.
    """
    pages, refused = _read(paths or (DOCS,))
    scenarios = [scenario for page in pages.values() for scenario in page.scenarios]
    failed = [failure for page in pages.values() for failure in page.unreadable]
    if count := len(scenarios) + len(failed):
        failed += run_scenarios(scenarios, timeout)
        for path in paths:
            if pages.get(path) == Page():
                show(f"Note: {path} has no scenario.", err=True)
    elif not refused:
        failed = [Failure(str(path), 1, _NONE) for path in paths]
    for path, page in pages.items() if paths else ():
        for line in page.scripts:
            show(f"Note: {path}:{line}: {_SCRIPT}", err=True)
    order = {str(path): place for place, path in enumerate(pages)}
    failed.sort(key=lambda failure: (order.get(failure.file, 0), failure.line))
    if as_json:
        problems = [asdict(each) for each in refused + failed]
        click.echo(json.dumps({"scenarios": count, "failed": problems}))
    else:
        for failure in failed:
            show(str(failure).replace("\n", "\n    "))
        show(f"Scenarios: {count}. Problems: {len(refused + failed)}.")
    sys.exit(2 if refused else 1 if failed else 0)


def _read(paths: tuple[Path, ...]) -> tuple[dict[Path, Page], list[Failure]]:
    """A file that cannot be read does not keep the others from being checked."""
    pages, refused = {}, []

    def refuse(path: object, message: str, line: int = 1) -> None:
        refused.append(Failure(str(path), line, message))
        show(f"Error: {message}", err=True)

    def refuse_folder(error: OSError) -> None:
        refuse(error.filename, f"Cannot read {error.filename}: {error.strerror}.")

    for path in markdown_files(paths, refuse_folder):
        try:
            pages[path] = read_page(path)
        except UnreadablePage as error:
            refuse(path, str(error), error.line)
    for path in text_files(paths):
        if path not in pages and _has_scenarios(path):
            show(f"Note: {path} was not checked. End its name in .md, or name it alone.", err=True)
    return pages, refused


def _has_scenarios(path: Path) -> bool:
    try:
        return read_page(path) != Page()
    except UnreadablePage:
        return False


def run_scenarios(scenarios: list[Scenario], seconds: int) -> list[Failure]:
    console = Console(stderr=True)
    in_turn = track(
        scenarios, "Checking", console=console, transient=True, disable=not console.is_terminal
    )
    try:
        with Checker(seconds) as checker:
            failures = [failure for scenario in in_turn for failure in checker.check(scenario)]
    except CheckerError as error:
        raise click.ClickException(str(error)) from None
    for warning in dict.fromkeys(checker.warnings):
        show(f"Note: {warning}", err=True)
    return failures
