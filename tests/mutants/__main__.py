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
from .making import candidates
from .memory import FOLDER, TOOL, Memory
from .mutant import DELETION, Catch, Mutant
from .sampling import sample
from .scope import GAMES, PACKAGE, ROOT, rule_modules
from .scoring import TARGET, count, meets_target, score, share
from .trials import Trials

SURVIVORS = FOLDER / "survivors.txt"


@click.command()
@click.argument("only", default="")
@click.option("--survivors", is_flag=True, help="Try only past survivors, on changed scenarios.")
@click.option("--sample", "size", type=click.IntRange(1), help="Try only so many from each game.")
@click.option("--seed", default=0, show_default=True, help="Which sample to draw.")
@click.option("--record", is_flag=True, help="Write a sample's result to conf/mutants.json.")
@click.option(
    "--confirm",
    type=click.IntRange(0),
    default=20,
    show_default=True,
    help="How many caught mutants to put through the real `arkham-rules check`.",
)
def main(
    only: str, survivors: bool, size: int | None, seed: int, record: bool, confirm: int
) -> None:
    """Mutate the rule modules, or those with ONLY in their path."""
    if size and survivors:
        raise click.UsageError("A sample is drawn from all the mutants. Leave out --survivors.")
    if record and (only or survivors):
        raise click.UsageError("Only a run on every rule module can be recorded.")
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
    catches: dict[Mutant, Catch | None] = {}
    if size:
        catches = _try_sample(modules, trials, size, seed)
    else:
        for module in modules:
            found = _try_module(module, trials, scenarios, survivors)
            click.echo(f"{module.relative_to(ROOT)}: {score(count(found))}")
            catches |= found
    _report(catches)
    _confirm(catches, scenarios, confirm)
    if record or not (only or survivors or size):
        drawn_with = seed if size else None
        MutationRun(TOOL, date.today(), measured, _by_game(catches), drawn_with).write()
        click.echo("The result is in conf/mutants.json.")
    sys.exit(0 if meets_target(count(catches)) else 1)


def _try_sample(
    modules: list[Path], trials: Trials, size: int, seed: int
) -> dict[Mutant, Catch | None]:
    drawn: list[Mutant] = []
    for game in GAMES:
        own = [each for each in modules if each.is_relative_to(PACKAGE / game)]
        drawn += sample((make for each in own for make in candidates(each)), size, seed)
    with click.progressbar(sorted(drawn, key=_place), label=f"Sample {seed}") as in_turn:
        return {each: None if each.wording else trials.catch(each) for each in in_turn}


def _try_module(
    module: Path, trials: Trials, scenarios: list[Scenario], survivors: bool
) -> dict[Mutant, Catch | None]:
    memory = Memory(module)
    digests = {each.id: digest(each) for each in scenarios}
    skip = {id for id, each in digests.items() if survivors and each in memory.tried}
    for mutant in sorted(memory.catches, key=_place):
        earlier = memory.catches[mutant]
        if not mutant.wording and not (survivors and earlier):
            first = earlier.scenario if earlier else None
            memory.catches[mutant] = trials.catch(mutant, first=first, skip=skip)
    memory.tried = set(digests.values())
    memory.save()
    return memory.catches


def _report(catches: dict[Mutant, Catch | None]) -> None:
    left = sorted((m for m, catch in catches.items() if not catch and not m.wording), key=_place)
    FOLDER.mkdir(exist_ok=True)
    SURVIVORS.write_text("".join(f"{each}\n" for each in left), "utf-8")
    total = count(catches)
    deleted = count({m: catch for m, catch in catches.items() if m.operator == DELETION})
    click.echo(f"All mutants: {score(total)}.")
    click.echo(f"Deleted statements alone: {score(deleted)}.")
    failing = share(total["caught"] + total["crashed"], total["mutants"])
    click.echo(f"Caught or crashed: {failing}. The target is {TARGET}%.")
    click.echo(f"Set aside as wording: {total['wording']}.")
    click.echo(f"The survivors are listed in {SURVIVORS.relative_to(ROOT)}.")


def _confirm(catches: dict[Mutant, Catch | None], scenarios: list[Scenario], most: int) -> None:
    """Stop unless some of the caught mutants also fail with none of our short cuts."""
    pages = {each.id: Path(each.path) for each in scenarios}
    caught = [(mutant, catch.scenario) for mutant, catch in catches.items() if catch]
    chosen = Random(0).sample(caught, min(most, len(caught)))
    if chosen and not passes_the_real_check(None, ROOT / "docs"):
        raise click.ClickException("The real check fails with no mutant.")
    for mutant, id in chosen:
        if passes_the_real_check(mutant, pages.get(id, ROOT / "docs")):
            raise click.ClickException(f'Caught by "{id}", but not in the real check: {mutant}')
    click.echo(f"Confirmed by the real check: {len(chosen)}.")


def _place(mutant: Mutant) -> tuple[str, int, int]:
    return mutant.path, *mutant.position


def _by_game(catches: dict[Mutant, Catch | None]) -> dict[str, Counter[str]]:
    return {
        game.replace("_", "-"): count({m: c for m, c in catches.items() if m.game == game})
        for game in GAMES
    }


main()
