"""`arkham-rules check`: runs the scenarios of the site, or of the user's own files."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import track

from arkham_rules_core.scenarios import Failure, Scenario
from arkham_rules_core.scenarios.checker import SECONDS, Checker, CheckerError
from arkham_rules_core.scenarios.markdown.pages import Page
from arkham_rules_core.site.files_to_check import gather
from arkham_rules_core.site.paths import DOCS
from arkham_rules_core.site.terminal import show, show_note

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
    found = gather(paths or (DOCS,))
    pages, refused, notes = found.pages, found.refused, found.notes
    for failure in refused:
        show(f"Error: {failure.message}", err=True)
    scenarios = [scenario for page in pages.values() for scenario in page.scenarios]
    failed = [failure for page in pages.values() for failure in page.unreadable]
    count = len(scenarios) + len(failed)
    failed += found.unrun + run_scenarios(scenarios, timeout, notes.append)
    if count or failed:
        empty = [path for path in paths if pages.get(path) == Page()]
        notes += [Failure(str(path), 1, "This file has no scenario.") for path in empty]
    elif not refused:
        failed = [Failure(str(path), 1, _NONE) for path in paths]
    if paths:
        notes += [Failure(str(p), line, _SCRIPT) for p in pages for line in pages[p].scripts]
    for note in notes:
        show_note(note)
    order = {str(path): place for place, path in enumerate(pages)}
    failed.sort(key=lambda each: (order.get(each.file, len(order)), each.file, each.line))
    if as_json:
        problems, noted = list(map(asdict, refused + failed)), list(map(asdict, notes))
        click.echo(json.dumps({"scenarios": count, "failed": problems, "notes": noted}))
    else:
        for failure in failed:
            show(str(failure).replace("\n", "\n    "))
        show(f"Scenarios: {count}. Problems: {len(refused + failed)}.")
    sys.exit(2 if refused else 1 if failed else 0)


def run_scenarios(
    scenarios: list[Scenario], seconds: int, note: Callable[[Failure], object] = show_note
) -> list[Failure]:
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
        note(warning)
    return failures
