"""Where the pieces on the town cannot be those of the reader's table.

The move is still shown, since the pieces may be an example, and none of this changes it.
"""

from collections.abc import Iterator, Mapping, Sequence

from arkham_rules_core.board_game import Game
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.your_table import misplaced_mask

Placed = Sequence[tuple[str, str]]


def misfits(
    panel: Panel, ancient_one: str | None, investigators: Mapping[str, str], monsters: Placed
) -> Markup:
    found = [
        *_of_the_monsters(ancient_one, monsters),
        *_of_the_town(panel, investigators, monsters),
    ]
    return join(
        tag("p", panel.writer.text(text), " ", panel.writer.cite(rule), class_="reminder")
        for rule, text in found
    )


def _of_the_monsters(ancient_one: str | None, monsters: Placed) -> Iterator[tuple[str, Message]]:
    for name in dict(monsters):
        if ancient_one and (doubt := misplaced_mask(ancient_one, name)):
            yield "filling-the-cup", doubt
        elif not ancient_one and name == "cultist":
            yield "hastur", say(_("No Ancient One is counted. With Hastur, Cultists would fly."))


def _of_the_town(
    panel: Panel, investigators: Mapping[str, str], monsters: Placed
) -> Iterator[tuple[str, Message]]:
    players, terror = panel.fact("players"), panel.fact("terror")
    game = Game(
        players=players if isinstance(players, int) else 1,
        terror=terror if isinstance(terror, int) else 0,
    )
    if players and len(investigators) > game.players:
        text = _("The map has more investigators than your table has players.")
        yield "number-of-players", say(text)
    if players and len(monsters) > game.monster_limit and not game.overrun:
        text = _("The map is over your monster limit, which is {limit} until terror reaches 10.")
        yield "monster-limit", say(text, limit=game.monster_limit)
    taken = {*investigators.values(), *(at for _name, at in monsters)}
    for shop in (shop for shop in game.closed if shop in taken):
        text = _("At your terror level, {shop:the} is closed, so no piece can be there.")
        yield "shops-close", say(text, shop=shop)
