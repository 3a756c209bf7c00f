"""The answers to a choice of several things, which may be far too many to list."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import accumulate, islice
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, overload

from arkham_rules_core.language.messages import Value, freeze

T = TypeVar("T")
Group: TypeAlias = tuple[Value, ...]
"""A name for each piece that is picked, or for each point that it gets, in any order."""
Weights: TypeAlias = tuple[Any, ...]
_MOST_PRINTED = 1000


class _Progress(NamedTuple):
    """A group in the making. Two that have come equally far can be completed in the same ways."""

    place: int
    """How many of the names have been dealt with."""
    missing: int
    weights: Weights


class Subsets(Sequence[Group], Generic[T]):
    """Each way to pick some of `pieces`, the smallest first. It reads like a tuple of groups.

    A group is checked, counted or found by its index without making the others. To share out
    points, repeat each taker once for each point that it can take.
    """

    def __init__(
        self,
        pieces: Iterable[T],
        size: int | range | None = None,
        *,
        required: Iterable[T] = (),
        weigh: Callable[[T], Any] | None = None,
        fits: Callable[[Weights], bool] = lambda _weights: True,
        enough: Callable[[Weights], bool] = lambda _weights: True,
        offered: Mapping[Any, int] | None = None,
        points: Iterable[Value] = (),
    ) -> None:
        """`required` are those of the pieces that every group has.

        `weigh` gives all that a further rule needs to know of a piece, such as its hands. The
        weights of a group must be `enough`, and must fit. If they fit, so must any part of them.
        These two are called later, so they must not read the game.

        `offered` is how many of each name a player may try, legal or not. For the names in
        `points`, a page asks how many, where it otherwise shows a box for each piece.
        """
        self._pieces = [(freeze(piece), piece) for piece in pieces]
        self._most = Counter(name for name, _piece in self._pieces)
        self._least = Counter(map(freeze, required))
        self._names = list(self._most)
        self._weights: dict[Value, list[Any]] = {name: [] for name in self._names}
        if weigh:
            for name, piece in self._pieces:
                self._weights[name].append(weigh(piece))
        self._fits, self._enough = fits, enough
        self._counts: dict[_Progress, int] = {}
        sizes = range(size, size + 1) if isinstance(size, int) else size
        possible = range(self._least.total(), len(self._pieces) + 1)
        self.sizes = [each for each in possible if sizes is None or each in sizes]
        """How many names a group may have."""
        self.offered: Counter[Value] = Counter(self._most if offered is None else offered)
        self.points = frozenset(points)

    def pieces_in(self, group: Group) -> tuple[T, ...]:
        """In the order in which they were given. Of several copies, the first are taken."""
        wanted, taken = Counter(group), []
        for name, piece in self._pieces:
            if wanted[name]:
                wanted[name] -= 1
                taken.append(piece)
        return tuple(taken)

    def offers(self, group: object) -> bool:
        """Whether a player could have tried it."""
        return isinstance(group, tuple) and Counter(group) <= self.offered

    def __contains__(self, group: object) -> bool:
        if not isinstance(group, tuple) or len(group) not in self.sizes:
            return False
        counts = Counter(group)
        if not self._least <= counts <= self._most:
            return False
        weights = tuple(sorted(w for name, n in counts.items() for w in self._weights[name][:n]))
        return (not weights or self._fits(weights)) and self._enough(weights)

    def __iter__(self) -> Iterator[Group]:
        return self._walk(1)

    def __reversed__(self) -> Iterator[Group]:
        return self._walk(-1)

    def __bool__(self) -> bool:
        return next(iter(self), None) is not None

    def __len__(self) -> int:
        return self.total

    @property
    def total(self) -> int:
        """As `len`, which Python limits to about 2 ** 63."""
        return sum(self._count(start) for _nothing, start in self._starts())

    @overload
    def __getitem__(self, index: int) -> Group: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Group, ...]: ...
    def __getitem__(self, index: int | slice) -> Group | tuple[Group, ...]:
        if isinstance(index, slice):
            return tuple(self[each] for each in range(self.total)[index])
        if index in (0, -1) and self:  # The ends need no counting.
            return next(reversed(self) if index else iter(self))
        index = range(self.total)[index]
        group: Group = ()
        ways = self._starts()
        while True:
            for added, progress in ways:
                if index < self._count(progress):
                    group += added
                    break
                index -= self._count(progress)
            if not progress.missing:
                return in_order(group)
            ways = self._ways_on(progress)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, tuple):
            return tuple(islice(self, len(other) + 1)) == other
        if not isinstance(other, Subsets):
            return NotImplemented
        if (first := self._first()) != other._first():
            return False
        return len(first) <= _MOST_PRINTED or (self._most, self.total) == (other._most, other.total)

    def __repr__(self) -> str:
        if len(first := self._first()) <= _MOST_PRINTED:
            return repr(first)
        return f"<{self.total} groups, each a part of {tuple(self._most.elements())}>"

    def _first(self) -> tuple[Group, ...]:
        return tuple(islice(self, _MOST_PRINTED + 1))

    def _starts(self) -> list[tuple[Group, _Progress]]:
        return [((), _Progress(0, size, ())) for size in self.sizes]

    @cached_property
    def _room(self) -> list[tuple[int, int]]:
        """For each name, the fewest and the most pieces that the names after it can give."""
        fewest, most = (
            accumulate([counts[name] for name in self._names[:0:-1]], initial=0)
            for counts in (self._least, self._most)
        )
        return list(zip(fewest, most, strict=True))[::-1]

    def _ways_on(self, progress: _Progress) -> list[tuple[Group, _Progress]]:
        """Each number of the next name that may be added, the largest first."""
        place, missing, weights = progress
        name, (fewest_later, most_later) = self._names[place], self._room[place]
        fewest = max(self._least[name], missing - most_later)
        ways = []
        for count in range(fewest, min(self._most[name], missing - fewest_later) + 1):
            more = self._weights[name][:count]
            heavier = tuple(sorted((*weights, *more))) if more else weights
            if more and not self._fits(heavier):
                break
            ways.append(((name,) * count, _Progress(place + 1, missing - count, heavier)))
        return ways[::-1]

    def _walk(self, direction: int) -> Iterator[Group]:
        """Depth first, and never twice into the same dead end."""
        found = 0
        found_on_entering: dict[_Progress, int] = {}
        dead_ends: set[_Progress] = set()
        stack: list[tuple[Group | None, _Progress]] = [*self._starts()[::-direction]]
        while stack:
            group, progress = stack.pop()
            if group is None:  # All that lies beyond has been seen.
                if found == found_on_entering[progress]:
                    dead_ends.add(progress)
            elif not progress.missing:
                if self._enough(progress.weights):
                    found += 1
                    yield in_order(group)
            elif progress not in dead_ends:
                found_on_entering[progress] = found
                stack.append((None, progress))
                stack += [
                    (group + added, on) for added, on in self._ways_on(progress)[::-direction]
                ]

    def _count(self, start: _Progress) -> int:
        """In how many ways it can be completed."""
        counts, stack = self._counts, [start]
        while start not in counts:
            if (progress := stack[-1]) in counts:
                stack.pop()
            elif not progress.missing:
                counts[progress] = 1 if self._enough(progress.weights) else 0
            else:
                beyond = [on for _added, on in self._ways_on(progress)]
                if unknown := [each for each in beyond if each not in counts]:
                    stack += unknown
                else:
                    counts[progress] = sum(counts[each] for each in beyond)
        return counts[start]


def in_order(group: Group) -> Group:
    """The one way in which a group is written."""
    return tuple(sorted(group, key=str))
