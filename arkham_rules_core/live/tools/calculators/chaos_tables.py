"""The first core set's four bags, as tables with no controls."""

from arkham_rules_core.card_game.odds import bag_odds
from arkham_rules_core.card_game.state.tokens import BAGS, SYMBOLS
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Value, _, say
from arkham_rules_core.live.panel import Panel

from .results import percent, table

_LEADS = range(-1, 7)
_DIFFICULTY = 1
"""From 1 up, only the lead over the difficulty matters."""


def show(panel: Panel) -> Markup:
    return tag("div", *(_table(panel, value) for value in (-1, -2, -3)), class_="odds-tables")


def _table(panel: Panel, value: int) -> Markup:
    symbols = dict.fromkeys(SYMBOLS, value) | {"elder-sign": 1}
    bags = [bag_odds(level, symbols) for level in BAGS]
    rows = [
        (
            say("{lead:+}", lead=lead),
            [percent(bag.success(_DIFFICULTY + lead, _DIFFICULTY)) for bag in bags],
        )
        for lead in _LEADS
    ]
    caption = _("If each skull, cultist and tablet is {value:+}, and the elder sign is +1")
    heads: list[Value] = [say(_("Skill minus difficulty")), *BAGS]
    return table(panel, say(caption, value=value), heads, rows)
