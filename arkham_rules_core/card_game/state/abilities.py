"""A card's abilities, and the events that they answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.names import known

if TYPE_CHECKING:
    from .cards import Card, Printed
    from .game import Game
    from .investigators import Investigator

Effect: TypeAlias = Callable[["Game", "Investigator"], object]
Condition: TypeAlias = Callable[["Game", "Investigator"], bool]

EVENTS = (
    "test-begins",
    "tokens-resolved",
    "would-fail",
    "succeeded",
    "failed",
    "harm",
    "enemy-attacks",
    "enemy-damaged",
    "enemy-defeated",
    "enemy-evaded",
    "clue-discovered",
    "resources-gained",
    "cards-drawn",
    "moved",
    "card-played",
    "event-resolves",
    "encounter-drawn",
    "revelation",
    "turn-ends",
    "round-ends",
    "game-ends",
)
TIMINGS = ("would", "when", "at", "after")
DESIGNATORS = ("fight", "evade", "investigate", "move", "engage", "parley", "resign")
PERIODS = ("turn", "round", "game")


@checked
@dataclass(frozen=True)
class Limit:
    """`scope` is "copy" for a plain limit, "group" for a group limit, or "maximum"."""

    per: str
    times: int = 1
    scope: str = "copy"

    def __post_init__(self) -> None:
        known("period", self.per, PERIODS)
        known("scope of a limit", self.scope, ("copy", "group", "maximum"))


class LimitUse(NamedTuple):
    """One use that counts toward a limit. Equal ones count together."""

    per: str
    title: str
    serial: int = 0
    """The copy, unless it is a maximum."""
    ability: int = 0
    player: str = ""


def _always(game: Game, you: Investigator) -> bool:
    return True


@checked
@dataclass(frozen=True, eq=False)
class Ability:
    """One ability of a card in play, or the text of an event.

    `moment` is "action", "window" for a free ability, or the name of an event. An ability that
    answers an event is a reaction, unless it is `forced`. Each function is given the game and
    the investigator whom the card calls "you".
    """

    moment: str
    effect: Effect
    _: KW_ONLY
    timing: str = "after"
    forced: bool = False
    anyone: bool = False
    """It also answers what happens to other investigators, or to other enemies and locations."""
    condition: Condition = _always
    """The rest of its trigger, or its play restriction."""
    changes: Condition = _always
    """Whether its effect could change anything."""
    cost: int = 0
    actions: int = 1
    exhausts: bool = False
    uses: int = 0
    designators: Sequence[str] = ()
    limit: Limit | None = None
    as_if: Callable[[Game, Investigator], str] | None = None
    """Picks a location. You act as if you were there, and engaged with its enemies."""

    def __post_init__(self) -> None:
        known("moment", self.moment, ("action", "window", *EVENTS))
        known("timing word", self.timing, TIMINGS)
        for designator in self.designators:
            known("action designator", designator, DESIGNATORS)
        if self.forced and (self.cost or self.moment not in EVENTS):
            raise ValueError("A forced ability has no cost, and needs an event as its moment.")


@dataclass(eq=False)
class Event:
    """Something that is happening. An ability reads it as `game.event`."""

    name: str
    investigator: Investigator | None = None
    subject: Printed | None = None
    damage: list[Card | Investigator] = field(default_factory=list)
    """For "harm": who is assigned each point."""
    horror: list[Card | Investigator] = field(default_factory=list)
    cancelled: bool = False
    ignored: bool = False
    replacement: Callable[[], object] | None = None
    timing: str = "would"
