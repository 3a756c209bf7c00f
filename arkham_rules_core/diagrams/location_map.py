"""The card game's locations in rows, with each enemy's move and route."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from arkham_rules_core.card_game import Enemy, Game, Investigator
from arkham_rules_core.card_game.state.locations import Map
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.words import Words

from .boxes import Box
from .canvas import WIDTH, Canvas, Diagram, Point
from .legend import MEANINGS, describe_paths, draw_legend
from .location_rows import rows_of
from .markers import TRACES, Entry
from .pieces import Piece, follow, markers
from .trails import Way, draw_trails

_GAP, _ROW_GAP, _NARROWEST, _WIDEST = 22, 46, 94, 146


def location_map(
    before: Game, after: Game, words: Words, notes: Mapping[str, list[Entry]] | None = None
) -> Diagram:
    """`notes` are listed in a location before its pieces."""
    pieces = _pieces(before, after)
    follow(pieces, after.steps)
    return draw_map(words, after.map, pieces, notes or {}, {})


def draw_map(
    words: Words,
    layout: Map,
    pieces: Sequence[Piece],
    notes: Mapping[str, list[Entry]],
    actions: Mapping[str, str],
) -> Diagram:
    """`actions` gives what a tap on each location does in a live tool."""
    entries = defaultdict(list, {name: list(lines) for name, lines in notes.items()})
    for place, marker in markers(pieces):
        entries[place].append(marker)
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
    for box in boxes.values():
        box.draw(canvas)
    used = _draw_connections(canvas, boxes, layout, words)
    draw_trails(
        canvas,
        pieces,
        lambda piece: _ways(piece, boxes, layout),
        lambda at: not any(box.is_near(at) for box in boxes.values()),
    )
    used |= _draw_blocks(canvas, boxes, layout, words)
    describe_paths(canvas, words, pieces)
    for piece in pieces:
        if any(layout.graph.has_edge(*hop) for hop in piece.hops):
            used.add("move")
        if ahead := _ahead(piece):
            used.add("route")
            hops = ", ".join(f"{words.text(a)} → {words.text(b)}" for a, b in ahead)
            canvas.describe(f"{words(MEANINGS['route'])} ({hops})")
    if any(entry.icon in TRACES for listed in entries.values() for entry in listed):
        used.add("left")
    bottom = draw_legend(canvas, words, used, y - _ROW_GAP / 2)
    return canvas.finish(bottom, words(_("Map of the places that the steps describe")))


def _pieces(before: Game, after: Game) -> list[Piece]:
    earlier: list[Investigator | Enemy] = [*before.investigators, *before.enemies]
    starts = {} if before is after else {piece.serial: piece.at for piece in earlier}
    pieces = [
        Piece("investigator", each.name, each.at, starts.get(each.serial))
        for each in after.player_order
    ]
    for enemy in after.enemies:
        pieces.append(Piece("monster", enemy.name, enemy.at, starts.get(enemy.serial)))
        if engaged := after.engaged(enemy):
            caption = _("{enemy}, engaged with {engaged}")
            pieces[-1].caption = say(caption, enemy=enemy, engaged=engaged)
    return pieces


def _ahead(piece: Piece) -> list[tuple[str, str]]:
    return [hop for hop in pairwise(piece.route) if hop not in piece.hops]


def _ways(piece: Piece, boxes: Mapping[str, Box], layout: Map) -> list[Way]:
    dashes = dict.fromkeys(piece.hops, "none") | dict.fromkeys(_ahead(piece), "4 4")

    def lane(a: str, b: str) -> float:
        return 8 if boxes[a].y == boxes[b].y else 17

    return [
        Way(_line(boxes[a], boxes[b]), frozenset((a, b)), dash=dash, lane=lane(a, b))
        for (a, b), dash in dashes.items()
        if layout.graph.has_edge(a, b)
    ]


def _draw_connections(
    canvas: Canvas, boxes: Mapping[str, Box], layout: Map, words: Words
) -> set[str]:
    used = set()
    for a, b in layout.links:
        line = _line(boxes[a], boxes[b])
        two_way = layout.graph.has_edge(b, a)
        if a < b or not two_way:
            canvas.describe(f"{words.text(a)} {'⇄' if two_way else '→'} {words.text(b)}")
            canvas.line(line, "road", 2.5)
        if not two_way:
            used.add("plain")
            canvas.head(line, "plain")
    return used


def _draw_blocks(canvas: Canvas, boxes: Mapping[str, Box], layout: Map, words: Words) -> set[str]:
    used = set()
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
