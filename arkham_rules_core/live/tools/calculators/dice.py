"""The board game's calculator for one check."""

from collections.abc import Iterator
from functools import partial

from arkham_rules_core.board_game.odds import LIMITS, OddsError, check_odds
from arkham_rules_core.board_game.state import counted
from arkham_rules_core.language.markup import Markup, join
from arkham_rules_core.language.messages import Message, Plural, _, say
from arkham_rules_core.live.panel import Panel

from .chart import around, bar_chart
from .form import Numbers, blessing_or_curse, calculator, cards_counted
from .results import answer, refusal, sentences


def show(panel: Panel) -> Markup:
    numbers = Numbers(panel)
    dice = numbers.pick("dice", say(_("Dice (skill plus modifiers)")), range(21), 3, LIMITS["dice"])
    successes = numbers.pick(
        "successes", say(_("Successes needed")), range(1, 11), 1, LIMITS["successes"]
    )
    clues = numbers.pick("clues", say(_("Clues to spend")), range(16), 0, LIMITS["clues"])
    rerolls = numbers.pick("rerolls", say(_("Rerolls")), LIMITS["rerolls"], 0)
    card = blessing_or_curse(panel)
    skilled = panel.switch("skill-card", say(_("Skill card: each Clue buys two dice")))
    controls = [panel.controls(say(_("Your check")))]
    try:
        numbers.check()
    except OddsError as error:
        return calculator(panel, refusal(panel, error), controls, Markup())
    odds = partial(
        check_odds,
        successes=successes,
        rerolls=rerolls,
        blessed=card == "blessing",
        cursed=card == "curse",
        dice_per_clue=2 if skilled else 1,
    )
    result = [
        answer(panel, (odds(dice, clues=clues), say(_("to pass the check")))),
        sentences(panel, _given(dice, successes, clues, rerolls)),
        cards_counted(panel, card, [say(_("Skill card"))] if skilled else []),
    ]
    chart = bar_chart(
        panel,
        say(_("Your chance, by the number of Clues that you are ready to spend")),
        {each: odds(dice, clues=each) for each in around(clues, 7, LIMITS["clues"])},
        clues,
    )
    return calculator(panel, join(result), controls, chart)


def _given(dice: int, successes: int, clues: int, rerolls: int) -> Iterator[Message]:
    if dice > 0:
        rolled = _("You roll {dice}, and need {successes}.")
    else:
        rolled = _("You have no dice to roll, and need {successes}.")
    yield say(rolled, dice=counted.dice(dice), successes=counted.successes(successes))
    if clues:
        yield say(_("You can spend {clues}."), clues=counted.clues(clues))
    if rerolls:
        yield say(Plural("You have {count} reroll.", "You have {count} rerolls."), count=rerolls)
