"""Two turns of the board game, in which the Sailor can fight and the Poet can seal a gate."""

from collections.abc import Iterator

from arkham_rules_core.board_game import Game, Table, play_turn, practice, set_up
from arkham_rules_core.board_game.state.skills import SKILLS
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.markup import Markup
from arkham_rules_core.language.messages import Message, Plural, Value, _, say
from arkham_rules_core.live.panel import Panel

from . import board_coaching, board_table
from .game_replay import Guide
from .screen import Screen

TURNS = 2
# Each of these monsters and encounters calls for one success, which `_routine` relies on.
_SCRIPT: dict[str, list[object]] = {
    "first_player": ["sailor"],
    "card": ["silver-pin", "find-gate", "shrivelling", "stout-heart"],
    "stop": [3, 3, 1, 3, 2, 3],
    "mythos": ["mythos-card#10", "mythos-card#20", "mythos-card#21"],
    "gate": ["another-dimension", "dreamlands"],
    "cup": ["zombie", "cultist", "cultist", "zombie"],
    "encounter": ["loose-stair", "odd-carving", "dropped-purse", "bad-fright"],
    "gate_card": ["red-gate-card#1", "yellow-gate-card#1", "green-gate-card#1", "blue-gate-card#2"],
}


def lay_out(table: Table) -> Game:
    sheets, decks = practice.SHEETS, practice.DECKS
    return Game(players=2, ancient_one="azathoth", sheets=sheets, decks=decks, table=table)


def _run(game: Game) -> None:
    set_up(game, ["sailor", "poet"])
    for _turn in range(TURNS):
        play_turn(game)


def _routine(_game: Game, question: Question) -> Value:
    """Nobody is asked to spend a Clue on a check that is already passed."""
    passed = question.key == "after_roll" and dict(question.prompt.values)["rolled"]
    return "stop" if passed else None


def _where(game: Game) -> Message:
    return say(_("Turn {turn} of {turns} · {phase}"), turn=game.turn, turns=TURNS, phase=game.phase)


def _tally(game: Game) -> Iterator[Message]:
    """What there is none of is left out."""
    team = game.investigators
    defeated = Plural("You have defeated {count} monster.", "You have defeated {count} monsters.")
    closed = Plural("You have closed {count} gate.", "You have closed {count} gates.")
    doom = Plural(
        "The doom track has {track} spaces, and {count} is filled.",
        "The doom track has {track} spaces, and {count} are filled.",
    )
    for sentence, count in (
        (defeated, sum(len(each.monster_trophies) for each in team)),
        (closed, sum(len(each.gate_trophies) for each in team)),
        (Plural("{count} location is sealed.", "{count} locations are sealed."), len(game.seals)),
        (Plural("{count} gate is still open.", "{count} gates are still open."), len(game.gates)),
        (doom, game.doom),
    ):
        if count:
            yield say(sentence, count=count, track=game.doom_track)


def _ending(game: Game) -> list[Message]:
    onward = _(
        "A real game goes on in just this way. Sealing six gates is one way to win. "
        "If the doom track fills first, the Ancient One awakens."
    )
    return [say(_("You have played two whole turns.")), *_tally(game), say(onward)]


GUIDE = Guide(
    script=_SCRIPT,
    luck=3,
    run=_run,
    routine=_routine,
    worth_telling=lambda step: step.rule != "turn-order",
    pauses_after=lambda step: (step.rule, step.kind) == ("five-phases", "mythos-phase"),
    where=_where,
    diagram=board_table.diagram,
    rows=board_table.rows,
    foremost=dict.fromkeys(("approach", "action"), (_("The threat"),)),
    coach=board_coaching.coach,
    label=board_coaching.label,
    ending=_ending,
    known=frozenset(
        {"investigator", "monster", "turn", "gate", "ancient-one", "mythos", "skill", *SKILLS}
    ),
)


def show(panel: Panel) -> Markup:
    return Screen(panel, GUIDE, lay_out).html()
