"""A kind of question: a published scenario, put in words, and what to ask about it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Generic, TypeVar

from arkham_rules_core.diagrams import Diagram
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.language.messages import Message, Value
from arkham_rules_core.language.words import Words

G = TypeVar("G", bound=Referee)


@dataclass(frozen=True)
class Drill(Generic[G]):
    scenario: str
    happens: str | Message
    """All that the situation leaves out. It may name the scenario's varied values."""
    asks: str | Message
    answer: Callable[[G], Value]
    """Reads the game after the run. None means that there is nothing fair to ask."""
    _: KW_ONLY
    variant: str = ""
    """Tells apart the drills of one scenario."""
    options: Callable[[G], Sequence[Value]] | None = None
    """From the game before the run. A number, or a yes or no, needs none."""
    until: str = ""
    """The run stops before the first line that starts with this."""
    shows: str = ""
    """The key of the dice or tokens that come up afresh, and that the reader is told."""
    choices: Mapping[str, tuple[Value, ...]] = field(default_factory=dict)
    """Answers in place of the script's. The run stops when a key has none left."""
    free: tuple[str, ...] = ()
    """Choices that cannot change the answer, and are made at random."""
    refusable: bool = False
    """Whether the action is allowed is the very question."""

    @property
    def id(self) -> str:
        return f"{self.scenario}.{self.variant}" if self.variant else self.scenario


@dataclass(frozen=True)
class Topic(Generic[G]):
    id: str
    name: str
    drills: Sequence[Drill[G]]
    map: Callable[[G, Words], Diagram | None] | None = None
    """Draws the game before the run."""
