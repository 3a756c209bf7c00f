"""The investigators, monsters and enemies on a map, each with its marker and its own paths."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise

from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.messages import Value

from .canvas import HUES
from .markers import Entry


@dataclass
class Piece:
    icon: str
    """"investigator" or "monster"."""
    name: str
    at: str | None
    """None once it is off the table."""
    start: str | None = None
    caption: Value = ""
    """What to call it, if its name does not say enough."""
    label: str = ""
    hue: int = 0
    paths: list[tuple[str, ...]] = field(default_factory=list)
    route: tuple[str, ...] = ()

    @property
    def marker(self) -> Entry:
        return Entry(self.icon, self.caption or self.name, self.label, self.hue)

    @property
    def trace(self) -> Entry:
        """The hollow marker that it leaves where it started."""
        return Entry(f"{self.icon}-left", self.name, self.label, self.hue)

    @property
    def hops(self) -> list[tuple[str, str]]:
        every = (hop for path in self.paths for hop in pairwise(path))
        return [(a, b) for a, b in dict.fromkeys(every) if a != b]


def follow(pieces: Sequence[Piece], steps: Sequence[Step]) -> None:
    """Give each piece its letter or number, and the paths that the steps record for it."""
    _label(pieces)
    places = [piece.at for piece in pieces]
    for step in reversed(steps):  # Where a piece ends is always known, unlike where it began.
        if not step.path or (owner := _owner(pieces, places, step)) is None:
            continue
        piece = pieces[owner]
        piece.paths.insert(0, step.path)
        piece.route = piece.route or step.route
        places[owner] = step.path[0]
    for piece, first in zip(pieces, places, strict=True):
        piece.start = piece.start or first


def markers(pieces: Sequence[Piece]) -> Iterator[tuple[str, Entry]]:
    """Each marker with its place: first the pieces, then the traces of those that have moved."""
    for piece in pieces:
        if piece.at:
            yield piece.at, piece.marker
    for piece in pieces:
        if piece.start and piece.start != piece.at:
            yield piece.start, piece.trace


def _label(pieces: Sequence[Piece]) -> None:
    numbers, taken = count(1), set()
    for piece in pieces:
        if piece.icon == "investigator":
            letters = (piece.name + "ABCDEFGHIJKLMNOPQRSTUVWXYZ").upper()
            piece.label = next(
                (each for each in letters if each.isalpha() and each not in taken), ""
            )
            taken.add(piece.label)
        else:
            number = next(numbers)
            piece.label, piece.hue = str(number), 1 + (number - 1) % (len(HUES) - 1)


def _owner(pieces: Sequence[Piece], places: Sequence[str | None], step: Step) -> int | None:
    """Monsters may share a name, so where each one stands and started tells them apart."""
    values = [value for _name, value in step.message.values]

    def fit(number: int) -> tuple[bool, ...]:
        piece, at = pieces[number], places[number]
        return (
            piece.name in values,
            at == step.path[-1],
            piece.start == step.path[0],
            piece.start != at,
            not piece.paths,
        )

    candidates = [
        number
        for number, piece in enumerate(pieces)
        if piece.name in values or places[number] in (step.path[0], step.path[-1])
    ]
    return max(reversed(candidates), key=fit, default=None)
