"""`arkham-rules odds`: exact odds of a check, a combat and a skill test."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, TypeVar

import click

from arkham_rules_core.board_game import Card, Game, Investigator, Table, printed
from arkham_rules_core.board_game.odds import ENDINGS, LIMITS, PLANS, check_odds, combat_odds
from arkham_rules_core.card_game.odds import PRESETS, MissingSymbols, bag_odds, parse_bag
from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.names import UnknownName
from arkham_rules_core.language.words import Words

from .odds_assumptions import bag_as_text, check_in_words, combat_in_words, token_as_text

_Command = TypeVar("_Command", bound=Callable[..., None])
_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
_blessed = click.option("--blessed", is_flag=True, help="A 4 is a success too.")
_cursed = click.option("--cursed", is_flag=True, help="Only a 6 is a success.")


def _number(
    name: str, help: str, default: int = 0, within: range | None = None
) -> Callable[[_Command], _Command]:
    kind = click.IntRange(within[0], within[-1]) if within else int
    return click.option(name, type=kind, default=default, show_default=True, help=help)


@contextmanager
def _clear_errors() -> Iterator[None]:
    try:
        yield
    except MissingSymbols as error:
        wanted = ",".join(f"{name}=N" for name in error.names)
        raise click.UsageError(
            f"{Words().text(error.reason)} Pass --symbol {wanted}, with each N from the scenario "
            "reference card or the investigator's card. A symbol that does nothing is 0."
        ) from None
    except (OddsError, UnknownName) as error:
        raise click.UsageError(str(error)) from None


def _percent(chance: Fraction) -> str:
    """Only what is certain is shown as 100%, and only what is impossible as 0%."""
    if 0 < chance < Fraction(1, 1000):
        return "under 0.1%"
    return "over 99.9%" if Fraction(999, 1000) < chance < 1 else f"{float(chance):.1%}"


def _show(chance: Fraction, assumed: dict[str, Any], in_words: str, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({"probability": str(chance), "assumed": assumed}))
    else:
        click.echo(f"{_percent(chance)} ({chance})\nAssumed: {in_words}")


@click.group()
def odds() -> None:
    """Exact odds, for both games."""


@odds.command()
@click.option("--dice", type=int, required=True, help="Skill plus modifiers. It may be 0 or less.")
@click.option("--successes", type=int, required=True, help="How many the check needs.")
@_number("--clues", "Clues to spend if needed.")
@_number("--rerolls", "Rerolls to use if needed, after the Clues.")
@_number("--dice-per-clue", "2 with a Skill card for this skill.", 1)
@_blessed
@_cursed
@_json
def dice(as_json: bool, **check: Any) -> None:
    """The board game: the chance of passing a check."""
    with _clear_errors():
        _show(check_odds(**check), check, check_in_words(check), as_json)


_SKILL = range(21)


@odds.command()
@click.argument("monster")
@click.option("--ancient-one", metavar="NAME", help="Some change monsters. Default: none.")
@_number("--terror", "The terror level, for the Maniac.", 0, LIMITS["terror"])
@click.option("--blackest-night", is_flag=True, help="In play, for the Haunter of the Dark.")
@click.option(
    "--reading",
    "readings",
    type=(str, str),
    multiple=True,
    metavar="POINT READING",
    help="Switch an open point, such as: special-damage-on-evade combat-only.",
)
@_number("--fight", "The investigator's Fight.", 3, _SKILL)
@_number("--will", "The investigator's Will.", 3, _SKILL)
@_number("--sneak", "The investigator's Sneak.", 2, _SKILL)
@_number("--lore", "For the Dark Pharaoh.", 3, _SKILL)
@_number("--luck", "For the Black Man.", 3, _SKILL)
@_number("--sanity", "Sanity now.", 5, LIMITS["sanity"])
@_number("--stamina", "Stamina now.", 5, LIMITS["stamina"])
@_number("--clues", "Clues to spend if needed.", 0, LIMITS["clues"])
@_number("--rerolls", "Rerolls for the whole combat.", 0, LIMITS["rerolls"])
@click.option("--physical", type=click.IntRange(1, 20), multiple=True, help="A weapon's bonus.")
@click.option("--magical", type=click.IntRange(1, 20), multiple=True, help="A weapon's bonus.")
@_blessed
@_cursed
@_json
def combat(
    monster: str,
    ancient_one: str | None,
    terror: int,
    blackest_night: bool,
    readings: tuple[tuple[str, str], ...],
    rerolls: int,
    physical: tuple[int, ...],
    magical: tuple[int, ...],
    as_json: bool,
    **numbers: Any,
) -> None:
    """The board game: fighting a monster, against evading it.

    Give --physical or --magical once for each weapon in hand.
    """
    if len(physical + magical) > 2:
        raise click.UsageError("Two hands hold at most 2 weapons.")
    cards = [Card("weapon", "common-item", physical=bonus) for bonus in physical]
    cards += [Card("weapon", "unique-item", magical=bonus) for bonus in magical]
    cards += [Card("reroll", "skill", rerolls=True)] * rerolls
    with _clear_errors():
        investigator = Investigator("You", at="rivertown", cards=cards, **numbers)
        game = Game(
            players=1,
            ancient_one=ancient_one,
            terror=terror,
            environment=printed.BLACKEST_NIGHT if blackest_night else None,
            table=Table(readings=dict(readings)),
        )
        plans = {plan: combat_odds(investigator, monster, plan, game=game) for plan in PLANS}
    if as_json:
        click.echo(json.dumps({plan: vars(each) for plan, each in plans.items()}, default=str))
        return
    for plan, each in plans.items():
        click.echo(PLANS[plan])
        for ending, chance in each.endings.items():
            if chance:
                click.echo(f"  {_percent(chance):>10}  {ENDINGS[ending]}")
        click.echo(
            f"  On average: Sanity lost {float(each.sanity_lost):.2f}, Stamina lost "
            f"{float(each.stamina_lost):.2f}, Clues spent {float(each.clues_spent):.2f}."
        )
    click.echo("\n  ".join(["Assumed", *combat_in_words(monster, plans["fight"].assumed)]))


@odds.command()
@click.option("--skill", type=int, required=True, help="With icons and cards, before any token.")
@click.option("--difficulty", type=int, required=True)
@click.option(
    "--bag",
    required=True,
    metavar="TOKENS",
    help="A preset's name, or a list such as +1,0,-1,skull=-1,auto-fail,elder-sign=+1.",
)
@click.option(
    "--symbol",
    "values",
    multiple=True,
    metavar="NAME=VALUE",
    help="Needed for each symbol in the bag: skull=-1, or cultist=-2:again to draw another token.",
)
@_number("--bless", "Bless tokens to add.")
@_number("--curse", "Curse tokens to add.")
@_number("--frost", "Frost tokens to add.")
@_number("--by", "Succeed by at least this much.")
@_json
def chaos(
    skill: int,
    difficulty: int,
    bag: str,
    values: tuple[str, ...],
    by: int,
    as_json: bool,
    **added: int,
) -> None:
    """The card game: the chance of succeeding at a skill test."""
    for value in values:
        if not all("=" in entry for entry in value.split(",")):
            raise click.UsageError(f'Write --symbol NAME=VALUE, not "{value}".')
    with _clear_errors():
        tokens, symbols = parse_bag(bag)
        for name, effect in (parse_bag(",".join(values))[1] if values else {}).items():
            if symbols.setdefault(name, effect) != effect:
                raise click.UsageError(f"--bag and --symbol give {name} two different values.")
        drawn = bag_odds(tokens, symbols, **added)
        chance = drawn.success(skill, difficulty, by=by)
    assumed = {"skill": skill, "difficulty": difficulty, "by": by, "bag": bag_as_text(drawn)}
    in_words = "skill {skill} against {difficulty}, to succeed by {by} or more, with the bag {bag}"
    _show(chance, assumed, in_words.format(**assumed), as_json)


@odds.command()
def presets() -> None:
    """The card game: list the bags that --bag knows by name."""
    for name, preset in PRESETS.items():
        tokens = map(token_as_text, preset.tokens)
        click.echo(f"{name} ({Words().text(preset.label)})\n  {','.join(tokens)}")
