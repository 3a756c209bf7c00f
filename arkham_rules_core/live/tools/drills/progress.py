"""What is saved: a score for each topic, and the questions that are to come back.

Its size does not grow with play. A new question is put only while no missed one is due, so few
can ever be waiting in a topic.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from arkham_rules_core.live.panel import Panel

WAIT = 3
"""How many other questions are answered before a missed one comes back."""


class Missed(NamedTuple):
    drill: str
    seed: int
    wait: int


class Score(NamedTuple):
    topic: str
    right: int
    answered: int


@dataclass
class Progress:
    scores: dict[str, Score]
    missed: list[Missed]

    @classmethod
    def read(cls, panel: Panel, topics: Collection[str], drills: Collection[str]) -> Self:
        """Drops each entry that play cannot have made, or whose topic or drill is gone."""
        scores = map(Score._make, _entries(panel, "scores"))
        missed = map(Missed._make, _entries(panel, "missed"))
        return cls(
            {s.topic: s for s in scores if s.topic in topics and s.right <= s.answered},
            [each for each in missed if each.drill in drills and each.wait <= WAIT],
        )

    def write(self, panel: Panel) -> None:
        panel.values.update(scores=tuple(self.scores.values()), missed=tuple(self.missed))

    def note(self, topic: str, drill: str, seed: int, right: bool) -> None:
        score = self.scores.get(topic, Score(topic, 0, 0))
        self.scores[topic] = Score(topic, score.right + right, score.answered + 1)
        self.forget(drill, seed)
        self.missed = [each._replace(wait=max(0, each.wait - 1)) for each in self.missed]
        if not right:
            self.missed.append(Missed(drill, seed, WAIT))

    def forget(self, drill: str, seed: int) -> None:
        self.missed = [each for each in self.missed if each[:2] != (drill, seed)]

    def waiting(self, drills: Collection[str]) -> list[Missed]:
        return [each for each in self.missed if each.drill in drills]


def shaped(*kinds: type) -> Callable[[object], bool]:
    """Tests for a list of exactly these types, with no negative number."""

    def fits(given: object) -> bool:
        if not isinstance(given, tuple) or tuple(map(type, given)) != kinds:
            return False
        return all(each >= 0 for each in given if isinstance(each, int))

    return fits


def _entries(panel: Panel, name: str) -> list[Any]:
    given: tuple[Any, ...] = panel.value(name, (), lambda given: isinstance(given, tuple))
    return list(filter(shaped(str, int, int), given))
