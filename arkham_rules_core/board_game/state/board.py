"""The board: Arkham as a graph, and the spaces outside it."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

if TYPE_CHECKING:
    import networkx as nx

# In the order of the white arrows. The black arrows run the other way.
NEIGHBOURHOODS = {
    "northside": ("train-station", "newspaper", "curiositie-shoppe"),
    "downtown": ("bank-of-arkham", "arkham-asylum", "independence-square"),
    "easttown": ("hibbs-roadhouse", "velmas-diner", "police-station"),
    "rivertown": ("graveyard", "black-cave", "general-store"),
    "french-hill": ("witch-house", "silver-twilight-lodge"),
    "southside": ("mas-boarding-house", "south-church", "historical-society"),
    "uptown": ("st-marys-hospital", "ye-olde-magick-shoppe", "woods"),
    "miskatonic-university": ("science-building", "administration", "library"),
    "merchant-district": ("unvisited-isle", "river-docks", "unnamable"),
}
LINKS_WITHOUT_ARROWS = (
    ("downtown", "merchant-district"),
    ("merchant-district", "rivertown"),
    ("miskatonic-university", "french-hill"),
)
UNSTABLE = (
    "independence-square",
    "hibbs-roadhouse",
    "graveyard",
    "black-cave",
    "witch-house",
    "silver-twilight-lodge",
    "historical-society",
    "woods",
    "science-building",
    "unvisited-isle",
    "unnamable",
)
CLOSES_AT_TERROR = {"general-store": 3, "curiositie-shoppe": 6, "ye-olde-magick-shoppe": 9}

STREETS = tuple(NEIGHBOURHOODS)
STREET_OF = {place: street for street, places in NEIGHBOURHOODS.items() for place in places}
LOCATIONS = tuple(STREET_OF)
AREAS = STREETS + LOCATIONS

HOSPITAL = "st-marys-hospital"
ASYLUM = "arkham-asylum"
SKY = "sky"
OUTSKIRTS = "outskirts"
CUP = "cup"
LOST = "lost-in-time-and-space"
JAIL = "jail-cell"
POLICE_STATION = "police-station"
LODGE = "silver-twilight-lodge"
INNER_SANCTUM = "inner-sanctum"
OUT_OF_PLAY = "out-of-play"
"""Where devoured investigators, trophies and boxed monsters are."""


class World(NamedTuple):
    """An Other World's colours, and what is printed on its two gate markers."""

    colours: tuple[str, ...]
    symbol: str
    modifier: int


COLOURS = ("blue", "green", "red", "yellow")
OTHER_WORLDS = {
    "rlyeh": World(("red", "yellow"), "plus", -3),
    "plateau-of-leng": World(("green", "red"), "diamond", -1),
    "dreamlands": World(COLOURS, "slash", 1),
    "great-hall-of-celeano": World(("blue", "green"), "star", -1),
    "yuggoth": World(("blue", "yellow"), "circle", -2),
    "city-of-the-great-race": World(("green", "yellow"), "triangle", 0),
    "abyss": World(("blue", "red"), "hexagon", -2),
    "another-dimension": World(COLOURS, "square", 0),
}
GATE_MARKERS = tuple(OTHER_WORLDS) * 2


def _lines() -> dict[tuple[str, str], tuple[str, ...]]:
    lines: dict[tuple[str, str], tuple[str, ...]] = {}
    for street, following in zip(STREETS, STREETS[1:] + STREETS[:1], strict=True):
        lines |= {(street, following): ("white",), (following, street): ("black",)}
    for a, b in LINKS_WITHOUT_ARROWS:
        lines |= {(a, b): (), (b, a): ()}
    for location, street in STREET_OF.items():
        lines |= {(location, street): ("white", "black"), (street, location): ()}
    return lines


LINES = _lines()
"""Each printed line, both ways, with its arrows' colours. Drawing them needs no graph."""


@cache
def town() -> nx.DiGraph[str]:
    """Arkham. Each printed line is an edge both ways, with the colours of its `arrows`."""
    import networkx as nx

    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_edges_from((a, b, {"arrows": arrows}) for (a, b), arrows in LINES.items())
    nx.freeze(graph)
    return graph


def along_arrow(area: str, colour: str) -> str:
    """Where the arrow of that colour leads from an area."""
    return next(to for to, line in town()[area].items() if colour in line["arrows"])


def connected_streets(area: str) -> list[str]:
    return [street for street in STREETS if town().has_edge(area, street)]


def shortest_route(start: str, end: str) -> list[str]:
    """The areas from `start` to `end`, both included. Of equal routes, the first by name."""
    import networkx as nx

    return min(nx.all_shortest_paths(town(), start, end))


@cache
def distance(start: str, end: str) -> int:
    return len(shortest_route(start, end)) - 1


def routes_within(start: str, steps: int, closed: Collection[str]) -> list[tuple[str, ...]]:
    """Every route of at most `steps` that avoids `closed` and enters no area twice."""
    import networkx as nx

    ends = [area for area in AREAS if area != start and area not in closed]
    paths = nx.all_simple_paths(nx.restricted_view(town(), closed, []), start, ends, steps)
    return [(start,), *sorted(map(tuple, paths))]


def check_location(name: str) -> str:
    if name in STREETS:
        raise IllegalMove(
            "streets-and-locations", _("{street:the} is a street, not a location."), street=name
        )
    return known("location", name, LOCATIONS)


def check_unstable(name: str) -> str:
    if check_location(name) not in UNSTABLE:
        raise IllegalMove(
            "streets-and-locations",
            _("{at:the} {at:is|p=are} stable, and can never have a gate or a seal."),
            at=name,
        )
    return name
