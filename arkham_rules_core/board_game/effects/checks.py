"""Skill checks: the pool, the roll, Clue dice and rerolls."""

from typing import Any

from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.skills import CHECKS, SPECIAL_CHECKS, check_name
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.engine.referee import not_an_option
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _, say
from arkham_rules_core.language.names import known

from .dice import successes
from .guards import check_in_play

MOST_DICE = 100


@checked
def skill_check(
    game: Game,
    investigator: Investigator,
    check: str,
    modifier: Signed = 0,
    difficulty: int = 1,
    *,
    skill: str | None = None,
) -> bool:
    """Check a skill, or make an "evade", "horror", "combat" or "spell" check. Say if it passed.

    `skill` replaces the one that a special check normally uses.
    """
    rolled = roll_check(game, investigator, check, modifier, skill=skill)
    passed = rolled >= difficulty
    if passed and difficulty == 1:
        sentence = _("With {got}, {investigator:the} passes.")
    elif passed:
        sentence = _("{investigator:the} needs {needed} and gets {rolled}, passing the check.")
    elif rolled:
        sentence = _("{investigator:the} needs {needed} but gets only {rolled}, failing the check.")
    else:
        sentence = _("{investigator:the} gets no successes, and fails.")
    game.record(
        "successes",
        sentence,
        investigator=investigator,
        rolled=rolled,
        difficulty=difficulty,
        got=counted.successes(rolled),
        needed=counted.successes(difficulty),
        is_a="passed" if passed else "failed",
        joins=True,
    )
    return passed


def pool(investigator: Investigator, check: str, modifier: int, skill: str | None = None) -> int:
    """How many dice a check starts with. It can be below 0."""
    special = investigator.bonus(check) if check in SPECIAL_CHECKS else 0
    return investigator.skill(skill or SPECIAL_CHECKS.get(check, check)) + special + modifier


def roll_check(
    game: Game, investigator: Investigator, check: str, modifier: int, *, skill: str | None = None
) -> int:
    """Roll a check, with any Clues and rerolls, and count its successes."""
    check_in_play(game, investigator)
    known("skill or check", check, CHECKS)
    skill = skill or SPECIAL_CHECKS.get(check, check)
    if not isinstance(modifier, int) or pool(investigator, check, modifier, skill) > MOST_DICE:
        raise ValueError(
            f"A modifier is a whole number that leaves at most {MOST_DICE} dice, not {modifier!r}."
        )
    size = _count_dice(game, investigator, check, modifier, skill)
    dice = _roll(game, investigator, check, size) if size > 0 else ()
    if dice:
        game.record(
            "dice-pool",
            Plural("The die shows a {dice}.", "The dice show {dice}."),
            dice=dice,
            is_a="roll",
            count=len(dice),
            joins=True,
        )
    else:
        game.record("no-dice", _("The only way to roll a die is to spend a Clue."), joins=True)
    while (choice := _after_roll(game, investigator, dice)) != "stop":
        if isinstance(choice, Card):
            dice = _reroll(game, investigator, choice, len(dice))
        else:
            dice += _spend_clue(game, investigator, skill)
    if investigator.blessed:
        game.record("blessed-and-cursed", _("With a Blessing, a 4 is a success too."), joins=True)
    elif investigator.cursed:
        game.record("blessed-and-cursed", _("With a Curse, only a 6 is a success."), joins=True)
    return successes(investigator, dice)


def _count_dice(
    game: Game, investigator: Investigator, check: str, modifier: int, skill: str
) -> int:
    size = pool(investigator, check, modifier, skill)
    value = investigator.skill(skill)
    if size <= 0:
        sentence = _("With {basis}, {investigator:the} has no dice to roll.")
    elif check in SPECIAL_CHECKS:
        sentence = _("With {basis}, {investigator:the} rolls {pool} for the {check}.")
    else:
        sentence = _("With {basis}, {investigator:the} rolls {pool}.")
    basis = _("{skill} {value}")
    if size != value:
        basis = _("{skill} {value} and a {total:+} modifier")
    game.record(
        "special-checks" if check in SPECIAL_CHECKS else "dice-pool",
        sentence,
        investigator=investigator,
        check=check_name(check),
        skill=skill,
        value=value,
        total=size - value,
        size=size,
        basis=say(basis, skill=skill, value=value, total=size - value),
        pool=counted.dice(size),
        is_a="pool",
    )
    return size


def _roll(game: Game, investigator: Investigator, key: str, dice: int) -> tuple[int, ...]:
    prompt = say(Plural("What does {count} die show?", "What do {count} dice show?"), count=dice)
    return game.table.roll(key, dice, prompt, who=investigator.name)


def _after_roll(game: Game, investigator: Investigator, dice: tuple[int, ...]) -> Card | str:
    options: list[Card | str] = ["clue"] if investigator.clues else []
    options += [card for card in investigator.ready if card.rerolls and dice]
    if not options:
        return "stop"

    def why_not(answer: Any) -> IllegalMove:
        if answer == "fail":
            return IllegalMove(
                "no-failing-on-purpose",
                _("{investigator:the} cannot choose to fail: every success counts, wanted or not."),
                stands_alone=True,
                investigator=investigator,
            )
        return not_an_option("clue-dice", answer)

    if rolled := successes(investigator, dice):
        prompt = _("You have {got} so far. Do you stop, spend a Clue, or reroll?")
    else:
        prompt = _("You have no success so far. Do you stop, spend a Clue, or reroll?")
    return game.choose(
        "after_roll",
        ["stop", *options],
        prompt,
        who=investigator.name,
        why_not=why_not,
        rolled=rolled,
        got=counted.successes(rolled),
    )


def _spend_clue(game: Game, investigator: Investigator, skill: str) -> tuple[int, ...]:
    investigator.clues -= 1
    helpers = [card for card in investigator.cards if card.clue_die == skill]
    for card in helpers:
        game.record(
            "skill-cards",
            _("Thanks to {card:the}, a Clue buys one more die."),
            card=card,
            joins=True,
        )
    dice = _roll(game, investigator, "clue_die", 1 + len(helpers))
    game.record(
        "clue-dice",
        Plural(
            "{investigator:the} spends a Clue and rolls a {dice}.",
            "{investigator:the} spends a Clue and rolls {dice}.",
        ),
        investigator=investigator,
        dice=dice,
        count=len(dice),
        joins=True,
    )
    return dice


def _reroll(game: Game, investigator: Investigator, card: Card, count: int) -> tuple[int, ...]:
    investigator.exhausted.append(card)
    dice = _roll(game, investigator, "reroll", count)
    game.record(
        "rerolls",
        _("{investigator:the} exhausts {card:the} to reroll the check, and gets {dice}."),
        card=card,
        dice=dice,
        investigator=investigator,
        joins=True,
    )
    return dice
