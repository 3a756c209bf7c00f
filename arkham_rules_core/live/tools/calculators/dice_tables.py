"""The board game's common checks, as tables with no controls."""

from arkham_rules_core.board_game.odds import check_odds
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Plural, _, say
from arkham_rules_core.live.panel import Panel

from .results import percent, table

_DICE, _SUCCESSES = range(1, 13), range(1, 5)


def show(panel: Panel) -> Markup:
    tables = [
        _table(panel, _("Normally: a 5 or a 6 is a success")),
        _table(panel, _("With a Blessing: a 4, a 5 or a 6 is a success"), blessed=True),
        _table(panel, _("With a Curse: only a 6 is a success"), cursed=True),
    ]
    return tag("div", *tables, class_="odds-tables")


def _table(panel: Panel, caption: str, *, blessed: bool = False, cursed: bool = False) -> Markup:
    heads = [say(Plural("{count} success", "{count} successes"), count=n) for n in _SUCCESSES]
    rows = [
        (dice, [percent(check_odds(dice, n, blessed=blessed, cursed=cursed)) for n in _SUCCESSES])
        for dice in _DICE
    ]
    return table(panel, say(caption), [say(_("Dice")), *heads], rows)
