"""Gates opening, and gates that a card closes."""

from ...messages import Plural, _, say
from ...steps import IllegalMove
from ..effects.arrivals import bring_monster
from ..effects.doom import add_doom, awaken, check_asleep
from ..effects.travel import empty_closed_locations, pull_through_gate, return_to_cup
from ..state.board import OTHER_WORLDS, check_location, check_unstable
from ..state.game import Game
from .surges import surge


def open_gate(game: Game, at: str) -> None:
    """Step 1 of a Mythos card: nothing, a monster surge, or a new gate."""
    check_asleep(game)
    if check_unstable(at) in game.seals:
        game.record("sealed-location", _("{at} is sealed: no doom, gate or monster."), at=at)
    elif at in game.gates:
        surge(game, at)
    else:
        for part in (_add_doom, _place_gate, _clear_location, _count_gates, _release_monsters):
            if not game.awake:
                part(game, at)


def _add_doom(game: Game, at: str) -> None:
    game.record("new-gate", _("{at} has no gate and no seal, so a gate will open."), at=at)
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
    game.record("new-gate", _("A gate opens at {at}. It leads to {world}."), at=at, world=world)
    if at in game.closed_markers:
        game.record("gate-overrides-closure", _("{at} is open while the gate is there."), at=at)


def _clear_location(game: Game, at: str) -> None:
    if clues := game.clues.pop(at, 0):
        game.record(
            "new-gate",
            Plural("{count} Clue there is discarded.", "{count} Clues there are discarded."),
            count=clues,
        )
    for investigator in game.investigators_at(at):
        pull_through_gate(game, investigator)
    for monster in game.monsters_at(at):
        game.record(
            "gate-opens-under-you",
            _("{monster} stays: gates never pull monsters."),
            monster=monster,
        )


def _count_gates(game: Game, at: str) -> None:
    if len(game.gates) >= game.gates_to_awaken:
        game.record(
            "too-many-gates",
            _("Open gates: {gates}. That is too many for this number of players."),
            gates=len(game.gates),
        )
        awaken(game)


def _release_monsters(game: Game, at: str) -> None:
    count = 2 if game.players >= 5 else 1
    game.record(
        "monsters-at-a-new-gate",
        Plural("The gate brings {count} monster.", "The gate brings {count} monsters."),
        count=count,
    )
    for _monster in range(count):
        if not game.awake:
            bring_monster(game, at)


def discard_gate(game: Game, at: str) -> None:
    """Close a gate by a card's text: no trophy, and no seal."""
    check_asleep(game)
    if check_location(at) not in game.gates:
        raise IllegalMove("card-closes-a-gate", _("{at} has no open gate."), at=at)
    world = game.gates.pop(at)
    game.under_gate_pile.append(world)
    for investigator in game.investigators_at(at):
        investigator.explored = False
    game.record(
        "card-closes-a-gate", _("The gate at {at} closes. Its marker goes under the pile."), at=at
    )
    symbol = OTHER_WORLDS[world]
    if banished := [each for each in game.monsters + game.outskirts if each.symbol == symbol]:
        return_to_cup(game, banished)
        game.record(
            "card-closes-a-gate",
            _("Monsters with its symbol ({symbol}) go back to the cup: {monsters}."),
            symbol=symbol,
            monsters=banished,
        )
    if at in game.closed:
        game.record("gate-overrides-closure", _("With the gate gone, {at} closes."), at=at)
        empty_closed_locations(game)
