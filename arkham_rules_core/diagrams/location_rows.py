"""Lays the card game's locations out in rows, so that a connection never skips a row."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from arkham_rules_core.card_game.state.locations import Map

_ACROSS = 3  # As many as a phone shows at full size.


def rows_of(layout: Map) -> list[list[str]]:
    import networkx as nx

    graph = layout.graph.to_undirected()
    order = list(layout.locations)
    neighbours = {name: list(graph[name]) for name in order}
    rows: list[list[str]] = []
    for name in order:
        if any(name in row for row in rows):
            continue
        layouts = [
            [sorted(layer, key=order.index) for layer in nx.bfs_layers(graph, root)]
            for root in sorted(nx.node_connected_component(graph, name), key=order.index)
        ]
        for layers in layouts:
            _narrow(layers, neighbours)
        rows += min(layouts, key=lambda layers: max(_ACROSS, *map(len, layers)))
    _untangle(rows, neighbours)
    return rows


def _narrow(rows: list[list[str]], neighbours: Mapping[str, Sequence[str]]) -> None:
    """Move locations out of a row that is too wide, where their neighbours allow it."""
    level = {name: number for number, row in enumerate(rows) for name in row}
    for shift in (-2, -1, 1):
        for name, start in list(level.items()):
            goal = start + shift
            has_room = 0 <= goal < len(rows) and len(rows[goal]) < _ACROSS < len(rows[start])
            if has_room and all(abs(level[each] - goal) <= 1 for each in neighbours[name]):
                rows[start].remove(name)
                rows[goal].append(name)
                level[name] = goal


def _untangle(rows: list[list[str]], neighbours: Mapping[str, Sequence[str]]) -> None:
    """Put each location under its neighbours in the row above."""
    for above, row in pairwise(rows):
        places = {}
        for name in row:
            columns = [above.index(each) for each in neighbours[name] if each in above]
            places[name] = sum(columns) / (len(columns) or 1)
        row.sort(key=places.__getitem__)
