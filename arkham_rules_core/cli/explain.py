"""`arkham-rules explain`: tells one of the site's scenarios in the terminal."""

from pathlib import Path

import click

from arkham_rules_core.language.languages import LANGUAGES
from arkham_rules_core.language.names import known
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.as_text import as_text
from arkham_rules_core.scenarios import Scenario, run_all
from arkham_rules_core.scenarios.markdown.pages import read_page
from arkham_rules_core.scenarios.scenario import Setting, is_among, parse_setting
from arkham_rules_core.site.markdown_files import markdown_files
from arkham_rules_core.site.paths import DOCS
from arkham_rules_core.site.redirects import renamed_ids

from .errors import BadInput, clear_errors


@click.command()
@click.argument("id")
@click.option("--language", type=click.Choice(list(LANGUAGES)), default="en", show_default=True)
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="Change a value that the scenario varies.",
)
def explain(id: str, language: str, settings: tuple[str, ...]) -> None:
    """Print the situation and the steps of one of the site's scenarios, or a ruling's first."""
    with clear_errors():
        scenario = _find({**renamed_ids("ruling"), **renamed_ids("scenario")}.get(id, id))
        runs = run_all(scenario, dict(_setting(scenario, text) for text in settings))
    for run in runs:
        if crash := run.crash:
            raise click.ClickException(f"{scenario.path}:{crash.statement.line}: {crash.error}")
    click.echo(as_text(runs, Words(language, scenario.game)))


def _find(id: str) -> Scenario:
    """Parsing every page takes a second, so that is left for suggesting another id."""
    paths = list(markdown_files([DOCS]))
    scenarios = _by_id([path for path in paths if id in path.read_text("utf-8")])
    if id not in scenarios:
        scenarios = _by_id(paths)
    return scenarios[known("scenario", id, scenarios)]


def _by_id(paths: list[Path]) -> dict[str, Scenario]:
    pages = [read_page(path) for path in paths]
    rulings = {name: own[0] for page in pages for name, own in page.rulings.items() if own}
    return rulings | {scenario.id: scenario for page in pages for scenario in page.scenarios}


def _setting(scenario: Scenario, text: str) -> tuple[str, Setting]:
    name, equals, written = (part.strip() for part in text.partition("="))
    if not equals:
        raise BadInput(f'Write --set NAME=VALUE, not "{text}".')
    allowed = scenario.vary[known("name to vary", name, scenario.vary)]
    if not is_among(value := parse_setting(written), allowed):
        raise BadInput(
            f'{name} cannot be "{written}". Choose from: {", ".join(map(str, allowed))}.'
        )
    return name, value
