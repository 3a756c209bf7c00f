"""The investigators."""

from dataclasses import KW_ONLY, dataclass, field

from ...facts import Piece
from ...names import check_counts
from .cards import SKILLS, Card
from .tokens import TokenEffect

_COUNTS = (*SKILLS, "health", "sanity", "damage", "horror", "clues", "resources", "actions")


@dataclass(eq=False)
class Investigator(Piece):
    """With no `at`, the investigator is at the game's first location."""

    name: str
    _: KW_ONLY
    at: str = ""
    willpower: int = 3
    intellect: int = 3
    combat: int = 3
    agility: int = 3
    health: int = 7
    sanity: int = 7
    damage: int = 0
    horror: int = 0
    clues: int = 0
    resources: int = 0
    actions: int = 3
    elder_sign: int | TokenEffect = 0
    hand: list[Card] = field(default_factory=list)
    deck: list[Card] = field(default_factory=list)
    discard: list[Card] = field(default_factory=list)
    assets: list[Card] = field(default_factory=list)
    eliminated: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        check_counts(**{name: getattr(self, name) for name in _COUNTS})

    @property
    def remaining_health(self) -> int:
        return self.health - self.damage

    @property
    def remaining_sanity(self) -> int:
        return self.sanity - self.horror

    @property
    def cards_in_hand(self) -> int:
        return len(self.hand)

    def value(self, name: str) -> int:
        """A skill or a count, by its id: "willpower", "remaining-health"."""
        value: int = getattr(self, name.replace("-", "_"))
        return value
