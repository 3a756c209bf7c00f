"""The command."""

import sys
from collections import Counter
from datetime import date
from pathlib import Path
from random import Random

import click

from arkham_rules_core.scenarios import Scenario
from arkham_rules_core.scenarios.markdown.pages import read_page
from arkham_rules_core.site.sphinx.listings.mutation_run import MutationRun, digest, fingerprint

from .confirming import passes_the_real_check
from .memory import FOLDER, TOOL, Memory
from .mutant import Mutant
from .scope import GAMES, ROOT, rule_modules
from .scoring import TARGET, count, meets_target, score
from .trials import Trials

SURVIVORS = FOLDER / "survivors.txt"


@click.command()
@click.argument("only", default="")
@click.option("--survivors", is_flag=True, help="Try only past survivors, on changed scenarios.")
@click.option(
    "--confirm",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="How many caught mutants to put through the real `arkham-rules check`.",
)
def main(only: str, survivors: bool, confirm: int) -> None:
    """Mutate the rule modules, or those with ONLY in their path."""
    modules = [each for each in rule_modules() if only in each.relative_to(ROOT).as_posix()]
    if not modules:
        raise click.UsageError(f'No rule module has "{only}" in its path.')
    pages = map(read_page, sorted((ROOT / "docs").rglob("*.md")))
    scenarios = [each for page in pages for each in page.scenarios]
    measured = fingerprint(scenarios)
    try:
        trials = Trials(scenarios)
    except ValueError as error:
        raise click.ClickException(str(error)) from None
    catchers: dict[Mutant, str | None] = {}
    for module in modules:
        found = _try_module(module, trials, scenarios, survivors)
        click.echo(f"{module.relative_to(ROOT)}: {score(count(found))}")
        catchers |= found
    left = sorted((m for m, id in catchers.items() if not id and not m.wording), key=_place)
    SURVIVORS.write_text("".join(f"{each}\n" for each in left), "utf-8")
    total = count(catchers)
    click.echo(f"Caught: {score(total)}. The target is {TARGET}%.")
    click.echo(f"Set aside as wording: {total['wording']}.")
    click.echo(f"The survivors are listed in {SURVIVORS.relative_to(ROOT)}.")
    _confirm(catchers, scenarios, confirm)
    if not only and not survivors:
        MutationRun(TOOL, date.today(), measured, _by_game(catchers)).write()
    sys.exit(0 if meets_target(total) else 1)


def _try_module(
    module: Path, trials: Trials, scenarios: list[Scenario], survivors: bool
) -> dict[Mutant, str | None]:
    memory = Memory(module)
    digests = {each.id: digest(each) for each in scenarios}
    skip = {id for id, each in digests.items() if survivors and each in memory.tried}
    for mutant in sorted(memory.catchers, key=_place):
        earlier = memory.catchers[mutant]
        if not mutant.wording and not (survivors and earlier):
            memory.catchers[mutant] = trials.catcher(mutant, first=earlier, skip=skip)
    memory.tried = set(digests.values())
    memory.save()
    return memory.catchers


def _confirm(catchers: dict[Mutant, str | None], scenarios: list[Scenario], most: int) -> None:
    """Stop unless a sample of the caught mutants also fail with none of our short cuts."""
    pages = {each.id: Path(each.path) for each in scenarios}
    caught = [(mutant, id) for mutant, id in catchers.items() if id]
    sample = Random(0).sample(caught, min(most, len(caught)))
    if sample and not passes_the_real_check(None, ROOT / "docs"):
        raise click.ClickException("The real check fails with no mutant.")
    for mutant, id in sample:
        if passes_the_real_check(mutant, pages.get(id, ROOT / "docs")):
            raise click.ClickException(f'Caught by "{id}", but not in the real check: {mutant}')
    click.echo(f"Confirmed by the real check: {len(sample)}.")


def _place(mutant: Mutant) -> tuple[str, int, int]:
    return mutant.path, *mutant.position


def _by_game(catchers: dict[Mutant, str | None]) -> dict[str, Counter[str]]:
    return {
        game.replace("_", "-"): count({m: id for m, id in catchers.items() if m.game == game})
        for game in GAMES
    }


main()
