"""Arkham as two columns of streets, each with its locations hanging below it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from arkham_rules_core.board_game import Game
from arkham_rules_core.board_game.state.board import (
    AREAS,
    LINES,
    NEIGHBOURHOODS,
    SKY,
    STREET_OF,
    STREETS,
    UNSTABLE,
)
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .boxes import Box, Entry
from .canvas import WIDTH, Canvas, Diagram, Point
from .legend import MEANINGS, draw_legend
from .town_contents import contents, starting_contents

# West and east, from north to south, as on the board.
_ROWS = (
    ("northside", "downtown"),
    (None, "easttown"),
    ("merchant-district", "rivertown"),
    ("miskatonic-university", "french-hill"),
    ("uptown", "southside"),
)
_WEST = {west for west, _east in _ROWS}
_MIDDLE = WIDTH / 2
# Measured from the nearer edge of the drawing.
_STREET, _LOCATION, _TRUNK = (1, 150), (17, 120), 9
_LANES = {"white": 128, "black": 142}


@checked
def whole_town(words: Words | None = None) -> Diagram:
    """Every street and location, with the black and white arrows."""
    words = words or Words(game=Game.id)
    places = {area: [Entry("unstable", "unstable")] * (area in UNSTABLE) for area in AREAS}
    return _draw(words, places, [], words(_("Map of Arkham, with its black and white arrows")))


def town_run(before: Game, after: Game, words: Words) -> Diagram | None:
    """The part of the town that a run touched, with each piece's path."""
    if not (places := contents(before, after)):
        return None
    hops = [hop for step in after.steps for hop in pairwise(step.path)]
    return _draw(words, places, hops, words(_("Map of the places that the steps describe")))


def town_before(before: Game, after: Game, words: Words) -> Diagram | None:
    """The part of the town that a run is about to touch."""
    if not (places := starting_contents(before, after)):
        return None
    return _draw(words, places, [], words(_("Map of the places that the steps describe")))


def tappable_town(
    words: Words,
    entries: Mapping[str, list[Entry]],
    hops: Sequence[tuple[str, str]],
    actions: Mapping[str, str],
) -> Diagram:
    """Each place that has an action, with each piece's path."""
    places = {place: entries.get(place, []) for place in actions}
    title = words(_("Map of Arkham, with its black and white arrows"))
    return _draw(words, places, hops, title, actions)


def _draw(
    words: Words,
    places: Mapping[str, list[Entry]],
    hops: Sequence[tuple[str, str]],
    title: str,
    actions: Mapping[str, str] | None = None,
) -> Diagram:
    boxes, bottom = _lay_out(words, places, actions or {})
    canvas = Canvas()
    used = {entry.icon for entries in places.values() for entry in entries}
    ways: defaultdict[str, list[str]] = defaultdict(list)
    for a, b in LINES:
        if a not in boxes or b not in boxes:
            continue
        if colours := LINES[a, b]:
            used.add(kind := colours[0] if len(colours) == 1 else "both")
            canvas.arrow(_line(boxes, a, b), kind)
            ways[kind].append(f"{words.text(a)} → {words.text(b)}")
        elif a < b and not LINES[b, a]:
            used.add("link")
            canvas.line(_line(boxes, a, b))
            ways["link"].append(f"{words.text(a)} ⇄ {words.text(b)}")
    for a, b in dict.fromkeys(hops):
        if a != b and ((a, b) in LINES or SKY in (a, b)):
            used.add("halo")
            canvas.halo(line := _line(boxes, a, b))
            ways["halo"].append(f"{words.text(a)} → {words.text(b)}")
            if SKY in (a, b) or not LINES[a, b]:
                canvas.arrow(line, "move")
    for box in boxes.values():
        box.draw(canvas)
    for mark, listed in ways.items():
        canvas.describe(f"{words(MEANINGS[mark])} ({', '.join(listed)})")
    left, right = min(box.x for box in boxes.values()), max(box.right for box in boxes.values())
    canvas.slide(_MIDDLE - (left + right) / 2)
    return canvas.finish(draw_legend(canvas, words, used, bottom), title)


def town_as_listed(
    places: Mapping[str, list[Entry]], hops: Sequence[tuple[str, str]], words: Words
) -> Diagram:
    """These places with these contents, and the streets that they hang from."""
    return _draw(words, places, hops, words(_("Map of the places that the steps describe")))


def _lay_out(
    words: Words, places: Mapping[str, list[Entry]], actions: Mapping[str, str]
) -> tuple[dict[str, Box], float]:
    boxes: dict[str, Box] = {}

    def add(name: str, span: tuple[float, float], y: float, style: str = "place") -> float:
        x = min(_x(name, edge) for edge in span)
        entries, width, action = places.get(name, []), span[1] - span[0], actions.get(name)
        boxes[name] = Box(words, name, entries, x=x, y=y, width=width, style=style, action=action)
        return boxes[name].bottom

    streets = {STREET_OF.get(place, place) for place in places}
    y = add(SKY, (70, WIDTH - 70), 1) + 26 if SKY in places else 1
    for row in _ROWS:
        shown = [street for street in row if street and street in streets]
        if not shown:
            continue
        top = max(add(street, _STREET, y, "street") for street in shown)
        y = top + 30
        for street in shown:
            boxes[street].height = top - boxes[street].y
            below = top + 6
            for location in NEIGHBOURHOODS[street]:
                if location in places:
                    below = add(location, _LOCATION, below + 5)
            y = max(y, below + 14)
    for place in places:
        if place not in boxes:
            y = add(place, (30, WIDTH - 30), y) + 10
    return boxes, y


def _x(area: str, from_edge: float) -> float:
    return from_edge if STREET_OF.get(area, area) in _WEST else WIDTH - from_edge


def _line(boxes: Mapping[str, Box], a: str, b: str) -> list[Point]:
    """The line that a piece follows from `a` to `b`."""
    start, end = boxes[a], boxes[b]
    if a == SKY or (b not in STREETS and b != SKY):
        return _line(boxes, b, a)[::-1]
    if b == SKY:
        inner = _x(a, (_STREET if a in STREETS else _LOCATION)[1])
        return [(inner, start.centre[1]), (_MIDDLE, start.centre[1]), (_MIDDLE, end.bottom)]
    if a not in STREETS:
        y = start.centre[1] + 3
        return [(_x(a, _LOCATION[0]), y), (_x(a, _TRUNK), y), (_x(a, _TRUNK), end.bottom)]
    colours = LINES[a, b]
    if (a in _WEST) == (b in _WEST):
        x = _x(a, _LANES[colours[0]])
        return (
            [(x, start.bottom), (x, end.y)] if start.y < end.y else [(x, start.y), (x, end.bottom)]
        )
    shift = {"white": -7, "black": 7}[colours[0]] if colours else 0
    slope = 0 if start.y == end.y else 10 if start.y < end.y else -10
    return [
        (_x(a, _STREET[1]), start.centre[1] + shift + slope),
        (_x(b, _STREET[1]), end.centre[1] + shift - slope),
    ]
