"""Decides which places of the town matter to a run, and what to list in each."""

from collections import defaultdict
from collections.abc import Iterator

from arkham_rules_core.board_game import Game, Investigator, Monster
from arkham_rules_core.board_game.state.board import (
    AREAS,
    CUP,
    OUT_OF_PLAY,
    OUTSKIRTS,
    STREET_OF,
    STREETS,
)
from arkham_rules_core.language.messages import Value, _, say

from .boxes import Entry


def contents(before: Game, after: Game) -> dict[str, list[Entry]]:
    """The entries of each place that a step or the setup names, if a map would add anything."""
    places: defaultdict[str, list[Entry]] = defaultdict(list)
    for place in _named_by_steps(after):
        places.setdefault(place, [])
    worth_a_map = len(places) > 1 or any(step.rule == "monster-arrows" for step in after.steps)
    starts = {piece.serial: piece.at for piece in _pieces(before)}
    for piece in _pieces(after):
        start = starts.get(piece.serial, CUP)
        if start == piece.at and not piece.given:
            continue
        worth_a_map |= piece.at not in (start, OUT_OF_PLAY, CUP)
        if start not in (piece.at, CUP) and (piece.given or start != OUTSKIRTS):
            places[start].append(Entry("left", piece.name))
        if piece.at not in (CUP, OUT_OF_PLAY):
            icon = "monster" if isinstance(piece, Monster) else "investigator"
            places[piece.at].append(Entry(icon, piece.name))
    overflowed = any(step.rule == "outskirts-overflow" for step in after.steps)
    if overflowed or OUTSKIRTS in places or len(before.outskirts) != len(after.outskirts):
        worth_a_map = True
        waiting = places.pop(OUTSKIRTS, [])
        limit = None if after.overrun else after.monster_limit
        places["arkham"] = [_count(before.monsters, after.monsters, limit)]
        places[OUTSKIRTS] = [*_outskirts(before, after), *waiting]
    for place, entries in places.items():
        entries[:0] = _markers(after, place)
    return dict(places) if worth_a_map else {}


def starting_contents(before: Game, after: Game) -> dict[str, list[Entry]]:
    """If a piece goes from street to street, all nine are there, so as not to show which way."""
    pieces = [each for each in _pieces(before) if each.given and each.at in AREAS]
    areas = [*(each.at for each in pieces), *before.gates, *before.seals]
    for step in after.steps:
        path = [each for each in step.path if each in AREAS]
        areas += path
        if len({STREET_OF.get(each, each) for each in path}) > 1:
            areas += STREETS
    places = {area: list(_markers(before, area)) for area in areas}
    for piece in pieces:
        icon = "monster" if isinstance(piece, Monster) else "investigator"
        places[piece.at].append(Entry(icon, piece.name))
    return places if len(places) > 1 else {}


def _named_by_steps(game: Game) -> Iterator[str]:
    for step in game.steps:
        yield from step.path
        if step.rule == "monster-surge":
            yield from game.gates
        for _name, value in step.message.values:
            yield from (each for each in _listed(value) if isinstance(each, str) and each in AREAS)


def _listed(value: Value) -> tuple[Value, ...]:
    return value if isinstance(value, tuple) else (value,)


def _pieces(game: Game) -> list[Investigator | Monster]:
    return [*game.investigators, *game.monsters, *game.outskirts, *game.cup]


def _markers(game: Game, place: str) -> Iterator[Entry]:
    if place in game.gates:
        yield Entry("gate", say(_("Gate")))
    if place in game.seals:
        yield Entry("", say(_("Sealed")))
    if place in game.closed:
        yield Entry("", say(_("Closed")))
    for step in game.steps:
        values = dict(step.message.values)
        if step.rule == "reach" and "checks" not in values and place in _listed(values["areas"]):
            yield Entry("", say(_("Points: {cost}"), cost=values["cost"]))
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
