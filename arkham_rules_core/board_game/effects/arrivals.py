"""Monsters coming out of the cup, and the limit on them."""

from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.board import OUTSKIRTS
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.monsters import Monster
from arkham_rules_core.language.messages import Plural, _, say

from .doom import awaken
from .terror import raise_terror
from .travel import return_to_cup


def room_in_arkham(game: Game, wanted: int) -> int:
    """How many of `wanted` new monsters fit under the limit."""
    return wanted if game.overrun else min(wanted, game.monster_limit - len(game.monsters))


def draw_monster(game: Game) -> Monster | None:
    """Take a monster out of the cup. An empty cup wakes the Ancient One."""
    if not game.cup:
        game.record("nothing-to-draw", _("A monster must be drawn, but the cup is empty."))
        awaken(game)
        return None
    prompt = say(_("Which monster comes out of the cup?"))
    monster = game.table.draw("cup", game.cup, prompt, who="first-player")
    game.cup.remove(monster)
    return monster


def bring_monster(game: Game, to: str) -> None:
    """Draw a monster for an area, or for the Outskirts."""
    if not (monster := draw_monster(game)):
        return
    if to == OUTSKIRTS or not room_in_arkham(game, 1):
        _send_to_outskirts(game, monster)
    else:
        _put_in_arkham(game, monster, to)


def _put_in_arkham(game: Game, monster: Monster, at: str) -> None:
    monster.at = at
    game.monsters.append(monster)
    game.record(
        "monster-limit",
        _("{monster:the} appears {at:at}. Arkham now holds {town}.")
        if game.monsters[1:]
        else _("{monster:the} appears {at:at}."),
        monster=monster,
        at=at,
        total=len(game.monsters),
        is_a="to-arkham",
        town=counted.monsters(len(game.monsters)),
    )
    if game.overrun and len(game.monsters) >= game.monsters_to_awaken:
        game.record(
            "too-many-monsters",
            _("At terror 10, that is twice the normal monster limit."),
            joins=True,
        )
        awaken(game)


def _send_to_outskirts(game: Game, monster: Monster) -> None:
    monster.at = OUTSKIRTS
    game.outskirts.append(monster)
    game.record(
        "monster-limit",
        _(
            "{monster:the} goes to the Outskirts instead of Arkham. The Outskirts now hold "
            "{held}, and their limit is {limit}."
        ),
        monster=monster,
        total=len(game.outskirts),
        limit=game.outskirts_limit,
        is_a="to-outskirts",
        held=counted.monsters(len(game.outskirts)),
    )
    if len(game.outskirts) > game.outskirts_limit:
        game.record(
            "outskirts-overflow",
            Plural(
                "The Outskirts overflow, and their one monster goes back to the cup.",
                "The Outskirts overflow, and their {count} monsters go back to the cup.",
            ),
            total=len(game.outskirts),
            count=len(game.outskirts),
        )
        return_to_cup(game, game.outskirts)
        raise_terror(game)
