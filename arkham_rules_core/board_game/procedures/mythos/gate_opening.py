"""Gates opening."""

from arkham_rules_core.board_game.effects.arrivals import bring_monster
from arkham_rules_core.board_game.effects.doom import add_doom, awaken
from arkham_rules_core.board_game.effects.guards import check_asleep
from arkham_rules_core.board_game.effects.travel import pull_through_gate
from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.board import check_unstable
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import Plural, _, say

from .surges import surge


@checked
def open_gate(game: Game, at: str) -> None:
    """Step 1 of a Mythos card: nothing, a monster surge, or a new gate."""
    check_asleep(game)
    if check_unstable(at) in game.seals:
        game.record(
            "sealed-location",
            _("{at:the} {at:is|p=are} sealed, so no doom is added and no gate or monster appears."),
            at=at,
        )
    elif at in game.gates:
        surge(game, at)
    else:
        new_gate(game, at, monsters=game.monsters_per_gate)


def new_gate(game: Game, at: str, *, monsters: int, clears_clues: bool = True) -> None:
    for part in (_add_doom, _place_gate, _discard_clues, _pull_in, _count_gates):
        if not game.awake and (clears_clues or part is not _discard_clues):
            part(game, at)
    if monsters and not game.awake:
        _release_monsters(game, at, monsters)


def _add_doom(game: Game, at: str) -> None:
    game.record("new-gate", _("There is no gate and no seal {at:at}, so a gate will open."), at=at)
    add_doom(game)


def _place_gate(game: Game, at: str) -> None:
    if game.gate_pile:
        prompt = say(_("Which gate marker is drawn?"))
        world = game.table.draw("gate", game.gate_pile, prompt, who="first-player")
        game.gate_pile.remove(world)
    elif game.under_gate_pile:
        world = game.under_gate_pile.pop(0)
    else:
        game.record("nothing-to-draw", _("A gate must open, but no gate marker is left."))
        awaken(game)
        return
    game.gates[at] = world
    game.record(
        "new-gate",
        _("A gate to {world:the} opens {at:at}."),
        at=at,
        world=world,
        is_a="opens",
    )
    if at in game.closed_markers:
        game.record(
            "gate-overrides-closure",
            _("The location stays open for as long as the gate is there."),
            at=at,
            joins=True,
        )


def _discard_clues(game: Game, at: str) -> None:
    if clues := game.clues.pop(at, 0):
        game.record(
            "new-gate",
            Plural("The Clue there is discarded.", "The {count} Clues there are discarded."),
            count=clues,
            is_a="clues-discarded",
            joins=True,
        )


def _pull_in(game: Game, at: str) -> None:
    for investigator in game.investigators_at(at):
        pull_through_gate(game, investigator)
    for monster in game.monsters_at(at):
        game.record(
            "gate-opens-under-you",
            _("{monster:the} stays, since gates never pull monsters in."),
            monster=monster,
        )


def _count_gates(game: Game, at: str) -> None:
    if len(game.gates) >= game.gates_to_awaken:
        game.record(
            "too-many-gates",
            _("There are now {gates} open gates, which is too many for {team}."),
            gates=len(game.gates),
            team=counted.players(game.players),
        )
        awaken(game)


def _release_monsters(game: Game, at: str, count: int) -> None:
    game.record(
        "monsters-at-a-new-gate",
        Plural("The gate brings {count} monster.", "The gate brings {count} monsters."),
        count=count,
    )
    for _monster in range(count):
        if not game.awake:
            bring_monster(game, at)
