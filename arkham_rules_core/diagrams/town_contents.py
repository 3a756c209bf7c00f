"""Decides which places of the town matter to a run, and what to list in each."""

from collections import defaultdict
from collections.abc import Iterator

from ..board_game import Game, Investigator, Monster
from ..board_game.state.board import AREAS, CUP, OUTSKIRTS
from ..messages import _, say
from .boxes import Entry


def contents(before: Game, after: Game) -> dict[str, list[Entry]]:
    """The entries of each place that a step or the setup names."""
    places: defaultdict[str, list[Entry]] = defaultdict(list)
    for place in _named_by_steps(after):
        places.setdefault(place, [])
    starts = {piece.serial: piece.at for piece in _pieces(before)}
    for piece in _pieces(after):
        start = starts.get(piece.serial, CUP)
        if start == piece.at and not piece.given:
            continue
        if start not in (piece.at, CUP) and (piece.given or start != OUTSKIRTS):
            places[start].append(Entry("left", piece.name))
        if piece.at != CUP:
            icon = "monster" if isinstance(piece, Monster) else "investigator"
            places[piece.at].append(Entry(icon, piece.name))
    overflowed = any(step.rule == "outskirts-overflow" for step in after.steps)
    if overflowed or OUTSKIRTS in places or len(before.outskirts) != len(after.outskirts):
        waiting = places.pop(OUTSKIRTS, [])
        limit = None if after.overrun else after.monster_limit
        places["arkham"] = [_count(before.monsters, after.monsters, limit)]
        places[OUTSKIRTS] = [*_outskirts(before, after), *waiting]
    for place, entries in places.items():
        entries[:0] = _markers(after, place)
    return dict(places)


def _named_by_steps(game: Game) -> Iterator[str]:
    for step in game.steps:
        yield from step.path
        if step.rule == "monster-surge":
            yield from game.gates
        for _name, value in step.message.values:
            named = value if isinstance(value, tuple) else (value,)
            yield from (each for each in named if isinstance(each, str) and each in AREAS)


def _pieces(game: Game) -> list[Investigator | Monster]:
    return [*game.investigators, *game.monsters, *game.outskirts, *game.cup]


def _markers(game: Game, place: str) -> Iterator[Entry]:
    if place in game.gates:
        yield Entry("gate", say(_("Gate")))
    if place in game.seals:
        yield Entry("", say(_("Sealed")))
    if place in game.closed:
        yield Entry("", say(_("Closed")))
    if game.clues[place]:
        yield Entry("", say(_("Clues: {clues}"), clues=game.clues[place]))


def _count(before: list[Monster], after: list[Monster], limit: int | None) -> Entry:
    counts = _("Monsters: {before} → {after} (limit: {limit})")
    return Entry("", say(counts, before=len(before), after=len(after), limit=limit))


def _outskirts(before: Game, after: Game) -> Iterator[Entry]:
    yield _count(before.outskirts, after.outskirts, after.outskirts_limit)
    if overflows := sum(step.rule == "outskirts-overflow" for step in after.steps):
        terror = _("Overflows: {overflows}. Terror: {before} → {after}")
        yield Entry("", say(terror, overflows=overflows, before=before.terror, after=after.terror))
