"""An investigator and an enemy swapping places, which is not a move."""

from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .guards import is_in_play, is_out
from .permission import allowed, may, objection
from .timing import happen
from .travel import reveal


@checked
def swap_places(game: Game, investigator: Investigator, enemy: Enemy) -> None:
    """Each leaves one location and enters the other, so "cannot move" does not stop it."""
    if is_out(game, investigator) or not is_in_play(game, enemy) or enemy.at == investigator.at:
        return
    here, there = investigator.at, enemy.at
    for who, start, end in ((investigator, here, there), (enemy, there, here)):
        if not (allowed(game, _barred(game, who, start, end)) and may(game, who)):
            return

    def swap() -> None:
        investigator.at, enemy.at, enemy.engaged_with = there, here, None
        for each in game.enemies:
            if each.engaged_with != investigator.name:
                continue
            if _barred(game, each, here, there):
                each.engaged_with = None
                stays = _("{enemy:the} cannot follow, so it disengages and stays behind.")
                game.record("cannot", stays, enemy=each)
            else:
                each.at = there
        sentence = _("{investigator} and {enemy:the} swap places.")
        game.record("swapping", sentence, investigator=investigator, enemy=enemy)
        if not game.map[there].revealed:
            reveal(game, game.map[there])

    entered = Event("location-entered", investigator, game.map[there])
    happen(game, entered, swap, Event("location-left", investigator, game.map[here]))


def _barred(game: Game, who: Investigator | Enemy, start: str, end: str) -> IllegalMove | None:
    return objection(game, who, "leave", at=start) or objection(game, who, "enter", at=end)
