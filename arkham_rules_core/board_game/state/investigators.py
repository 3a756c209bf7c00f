"""The investigators and the cards that they hold."""

from dataclasses import KW_ONLY, dataclass, field

from ...facts import Piece
from ...names import check_counts, known
from .board import AREAS, LOST, OTHER_WORLDS

ITEMS = ("common-item", "unique-item", "spell")


@dataclass(frozen=True)
class Card:
    """An item, a Skill or an Ally, with the bonus that it gives."""

    name: str
    kind: str
    _: KW_ONLY
    sneak: int = 0

    def __post_init__(self) -> None:
        known("kind of card", self.kind, (*ITEMS, "skill", "ally"))


@dataclass(eq=False)
class Investigator(Piece):
    """`at` is a street, a location, an Other World, or "lost-in-time-and-space"."""

    name: str
    _: KW_ONLY
    at: str
    sneak: int = 2
    stamina: int = 5
    clues: int = 0
    cards: list[Card] = field(default_factory=list)
    retainer: bool = False
    delayed: bool = False
    explored: bool = False

    def __post_init__(self) -> None:
        known("place", self.at, (*AREAS, *OTHER_WORLDS, LOST))
        check_counts(sneak=self.sneak, stamina=self.stamina, clues=self.clues)

    @property
    def in_arkham(self) -> bool:
        return self.at in AREAS

    @property
    def current_sneak(self) -> int:
        return self.sneak + sum(card.sneak for card in self.cards)

    @property
    def items(self) -> list[Card]:
        return [card for card in self.cards if card.kind in ITEMS]
