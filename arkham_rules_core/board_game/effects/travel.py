"""Being moved by the game: through a gate, back to Arkham, to jail, or out of a location."""

from arkham_rules_core.board_game.state.board import CUP, JAIL, LOST, STREET_OF
from arkham_rules_core.board_game.state.cards import PATROL_WAGON
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.monsters import Monster
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _

from .devouring import devour
from .dice import roll_die
from .doom import add_doom
from .guards import check_asleep, check_in_play
from .possessions import return_to_box


def place(piece: Investigator | Monster, at: str) -> tuple[str, str]:
    """Put a piece somewhere, and return where it went from and to."""
    start, piece.at = piece.at, at
    if isinstance(piece, Investigator) and at != start:
        piece.explored = False
        piece.area = 1
        piece.turn.faced.clear()
    return start, at


def take_off_board(game: Game, monster: Monster, to: str) -> None:
    for group in (game.monsters, game.outskirts, game.visitors):
        if monster in group:
            group.remove(monster)
    monster.at = to


def return_to_cup(game: Game, monsters: list[Monster]) -> None:
    for monster in list(monsters):
        take_off_board(game, monster, CUP)
        game.cup.append(monster)


def receive_points(game: Game, investigator: Investigator) -> None:
    if not investigator.turn.has_points:
        investigator.movement_points = investigator.points_to_spend
        investigator.turn.has_points = True
        game.record(
            "movement-points",
            Plural(
                "{investigator:the} has {count} movement point.",
                "{investigator:the} has {count} movement points.",
            ),
            investigator=investigator,
            count=investigator.movement_points,
        )


@checked
def delay(game: Game, investigator: Investigator) -> None:
    """What a card means by "stay here next turn"."""
    check_in_play(game, investigator)
    check_asleep(game)
    if investigator.delayed:
        rule, sentence = (
            "one-delay",
            _("{investigator:the} is already delayed, and delays do not add up."),
        )
    else:
        rule, sentence = "delayed", _("{investigator:the} is delayed.")
        if game.phase == "movement-phase":
            investigator.turn.newly_delayed = True
    investigator.delayed = True
    game.record(rule, sentence, investigator=investigator)


@checked
def lose_next_turn(game: Game, investigator: Investigator) -> None:
    check_in_play(game, investigator)
    check_asleep(game)
    investigator.loses_next_turn = True
    game.record(
        "losing-a-turn", _("{investigator:the} will lose the next turn."), investigator=investigator
    )


def pull_through_gate(game: Game, investigator: Investigator) -> None:
    investigator.delayed = True
    game.record(
        "gate-opens-under-you",
        _("{investigator:the} is pulled through to the first area of {end:the}, and is delayed."),
        investigator=investigator,
        path=place(investigator, game.gates[investigator.at]),
    )


def gates_home(game: Game, investigator: Investigator) -> list[str]:
    return [at for at, world in game.gates.items() if world == investigator.at]


@checked
def return_to_arkham(game: Game, investigator: Investigator) -> None:
    """From either area of an Other World, through a gate that leads to it."""
    check_in_play(game, investigator)
    check_asleep(game)
    if not investigator.in_other_world:
        raise IllegalMove(
            "returning-to-arkham",
            _("{investigator:the} is not in an Other World."),
            investigator=investigator,
        )
    if not (gates := gates_home(game, investigator)):
        game.record("no-way-back", _("No open gate leads to {world:the}."), world=investigator.at)
        lose_in_time_and_space(game, investigator)
        return
    gate = game.choose(
        "return_to",
        gates,
        _("Where does {investigator:the} return?"),
        who=investigator.name,
        why_not=lambda _at: IllegalMove(
            "returning-to-arkham", _("The way back is an open gate to this same Other World.")
        ),
        investigator=investigator,
    )
    path = place(investigator, gate)
    investigator.explored = investigator.turn.returned = True
    game.record(
        "returning-to-arkham",
        _("{investigator:the} returns to {end:the}, and takes an explored marker."),
        investigator=investigator,
        path=path,
    )
    if investigator.delayed:
        game.record(
            "one-delay",
            _("{investigator:the} stays delayed."),
            investigator=investigator,
            joins=True,
        )
    risk_the_wagon(game, investigator)


def risk_the_wagon(game: Game, investigator: Investigator) -> None:
    """After a combat, and after a return from an Other World."""
    if game.halted or not investigator.holds(PATROL_WAGON.name):
        return
    die = roll_die(game, investigator, "wagon")
    game.record(
        "patrol-wagon",
        _("{investigator:the} rolls a {die} for {card:the}, which is lost on a 1."),
        card=PATROL_WAGON,
        die=die,
        investigator=investigator,
    )
    if die == 1:
        return_to_box(game, investigator, investigator.card(PATROL_WAGON.name))


@checked
def lose_in_time_and_space(game: Game, investigator: Investigator) -> None:
    check_in_play(game, investigator)
    check_asleep(game)
    investigator.delayed = investigator.loses_next_turn = True
    game.record(
        "lost-in-time-and-space",
        _("{investigator:the} is now lost in time and space, and is delayed."),
        investigator=investigator,
        path=place(investigator, LOST),
    )
    if game.ancient_one == "yog-sothoth":
        game.record("yog-sothoth", _("Yog-Sothoth devours whoever is lost in time and space."))
        devour(game, investigator)
    elif game.ancient_one == "yig":
        game.record("yig", _("With Yig, being lost in time and space adds doom."))
        add_doom(game)


@checked
def arrest(game: Game, investigator: Investigator) -> None:
    check_in_play(game, investigator)
    check_asleep(game)
    fine = investigator.money // 2
    investigator.money -= fine
    investigator.delayed = investigator.loses_next_turn = True
    if fine:
        sentence = _(
            "{investigator:the} is arrested, loses ${fine}, and is delayed in the Jail Cell."
        )
    else:
        sentence = _("{investigator:the} is arrested, and is delayed in the Jail Cell.")
    game.record(
        "arrested",
        sentence,
        investigator=investigator,
        fine=fine,
        path=place(investigator, JAIL),
    )


def leave_clues(game: Game, investigator: Investigator) -> None:
    """The investigator has been put somewhere outside the Movement Phase."""
    if game.clues[investigator.at]:
        game.record(
            "no-clues-when-placed",
            _("The Clues {at:at} stay there, since this is not a move."),
            at=investigator.at,
        )


def empty_closed_locations(game: Game) -> None:
    for location in game.closed:
        inside: list[Investigator | Monster] = [
            *game.investigators_at(location),
            *game.monsters_at(location),
        ]
        for piece in inside:
            game.record(
                "closed-locations",
                _(
                    "{start:the} {start:is|p=are} closed, so {piece:the} is put out in the street, "
                    "{end:at}."
                ),
                piece=piece,
                path=place(piece, STREET_OF[location]),
            )
