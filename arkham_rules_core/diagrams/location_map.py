"""The card game's locations in rows, with each enemy's move and route."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from arkham_rules_core.card_game import Enemy, Game, Investigator
from arkham_rules_core.card_game.state.locations import Map
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.words import Words

from .boxes import Box, Entry
from .canvas import WIDTH, Canvas, Diagram, Point
from .legend import MEANINGS, draw_legend
from .location_rows import rows_of

_GAP, _ROW_GAP, _NARROWEST, _WIDEST = 24, 42, 93, 140


def location_map(
    before: Game, after: Game, words: Words, notes: Mapping[str, list[Entry]] | None = None
) -> Diagram:
    """`notes` are listed in a location before its pieces."""
    entries = _contents(before, after)
    for name, lines in (notes or {}).items():
        entries[name][:0] = lines
    return draw_map(words, after.map, entries, after.steps, {})


def draw_map(
    words: Words,
    layout: Map,
    entries: defaultdict[str, list[Entry]],
    steps: Sequence[Step],
    actions: Mapping[str, str],
) -> Diagram:
    """`actions` gives what a tap on each location does in a live tool."""
    rows = rows_of(layout)
    canvas = Canvas(max(WIDTH, max(map(len, rows)) * (_NARROWEST + _GAP) - _GAP + 2))
    boxes: dict[str, Box] = {}
    y: float = 1
    for row in rows:
        width = min(_WIDEST, (canvas.width - 2 + _GAP) / len(row) - _GAP)
        left = (canvas.width - len(row) * (width + _GAP) + _GAP) / 2
        for column, name in enumerate(row):
            x = left + column * (width + _GAP)
            boxes[name] = Box(
                words, name, entries[name], x=x, y=y, width=width, action=actions.get(name)
            )
        height = max(boxes[name].height for name in row)
        for name in row:
            boxes[name].height = height
        y += height + _ROW_GAP
    used = _draw_connections(canvas, boxes, layout, steps, words)
    used |= {entry.icon for listed in entries.values() for entry in listed}
    for box in boxes.values():
        box.draw(canvas)
    bottom = draw_legend(canvas, words, used, y - _ROW_GAP / 2)
    return canvas.finish(bottom, words(_("Map of the places that the steps describe")))


def _contents(before: Game, after: Game) -> defaultdict[str, list[Entry]]:
    entries: defaultdict[str, list[Entry]] = defaultdict(list)
    earlier: list[Investigator | Enemy] = [*before.investigators, *before.enemies]
    starts = {piece.serial: piece.at for piece in earlier}
    pieces: list[Investigator | Enemy] = [*after.player_order, *after.enemies]
    for piece in pieces:
        if (start := starts.get(piece.serial, piece.at)) != piece.at:
            entries[start].append(Entry("left", piece.name))
        if isinstance(piece, Investigator):
            entries[piece.at].append(Entry("investigator", piece.name))
        elif engaged := after.engaged(piece):
            text = say(_("{enemy}, engaged with {engaged}"), enemy=piece, engaged=engaged)
            entries[piece.at].append(Entry("monster", text))
        else:
            entries[piece.at].append(Entry("monster", piece.name))
    return entries


def _draw_connections(
    canvas: Canvas, boxes: Mapping[str, Box], layout: Map, steps: Sequence[Step], words: Words
) -> set[str]:
    marks = {hop: "route" for step in steps for hop in pairwise(step.route)}
    marks |= {hop: "move" for step in steps for hop in pairwise(step.path)}
    used = set(marks.values())
    for a, b in layout.links:
        line = _line(boxes[a], boxes[b])
        two_way = layout.graph.has_edge(b, a)
        if a < b or not two_way:
            canvas.describe(f"{words.text(a)} {'⇄' if two_way else '→'} {words.text(b)}")
        if mark := marks.get((a, b)):
            canvas.arrow(line, mark)
            canvas.describe(f"{words(MEANINGS[mark])} ({words.text(a)} → {words.text(b)})")
        elif not two_way:
            used.add("plain")
            canvas.arrow(line, "plain")
        elif a < b and (b, a) not in marks:
            canvas.line(line)
    for a, b in layout.blocked:
        if a < b:
            used.add("blocked")
            canvas.describe(f"{words(MEANINGS['blocked'])} ({words.text((a, b))})")
            line = _line(boxes[a], boxes[b])
            (x0, y0), (x1, y1) = line[len(line) // 2 - 1 : len(line) // 2 + 1]
            canvas.cross(((x0 + x1) / 2, (y0 + y1) / 2))
    return used


def _line(a: Box, b: Box) -> list[Point]:
    if (a.y, a.x) > (b.y, b.x):
        return _line(b, a)[::-1]
    (ax, ay), (bx, _by) = a.centre, b.centre
    if a.y != b.y:
        lean = max(-a.width / 3, min(a.width / 3, (bx - ax) / 4))
        return [(ax + lean, a.bottom), (bx - lean, b.y)]
    if b.x - a.right < 2 * _GAP:
        return [(a.right, ay), (b.x, ay)]
    under = a.bottom + 14
    return [
        (a.x + 12, a.bottom),
        (a.x + 12, under),
        (b.right - 12, under),
        (b.right - 12, b.bottom),
    ]
