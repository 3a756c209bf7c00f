"""Face-down decks."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import Generic, TypeAlias, TypeVar

from arkham_rules_core.engine.table import Table
from arkham_rules_core.language.messages import _, say

from .cards import DECK_KINDS, Card
from .encounter_cards import GateCard, LocationCard
from .mythos_cards import MythosCard

T = TypeVar("T")
AnyCard: TypeAlias = Card | LocationCard | GateCard | MythosCard


@dataclass
class Deck(Generic[T]):
    key: str
    """The question that a draw puts to the table."""
    shuffled: list[T] = field(default_factory=list)
    under: list[T] = field(default_factory=list)
    """Discards, which come up after all the shuffled cards, in this order."""

    def __len__(self) -> int:
        return len(self.shuffled) + len(self.under)

    def __iter__(self) -> Iterator[T]:
        return iter(self.shuffled + self.under)

    def draw(self, table: Table, who: str) -> T:
        if not self.shuffled:
            return self.under.pop(0)
        card = table.draw(self.key, self.shuffled, say(_("Which card is drawn?")), who=who)
        self.take(card)
        return card

    def shuffle(self) -> None:
        self.shuffled, self.under = list(self), []

    def take(self, card: T) -> None:
        (self.shuffled if card in self.shuffled else self.under).remove(card)


class Decks:
    """Sorts a heap of cards into the game's decks."""

    def __init__(self, cards: Iterable[AnyCard]) -> None:
        self.of_kind: dict[str, Deck[Card]] = {kind: Deck("card") for kind in DECK_KINDS}
        self.locations: list[LocationCard] = []
        self.gate: Deck[GateCard] = Deck("gate_card")
        self.mythos: Deck[MythosCard] = Deck("mythos")
        self.mythos_in_play: list[MythosCard] = []
        for card in cards:
            if isinstance(card, Card) and card.kind in DECK_KINDS:
                self.of_kind[card.kind].shuffled.append(copy(card))
            elif isinstance(card, LocationCard):
                self.locations.append(card)
            elif isinstance(card, GateCard):
                self.gate.shuffled.append(card)
            elif isinstance(card, MythosCard):
                self.mythos.shuffled.append(card)
            else:
                name = getattr(card, "name", card)
                raise ValueError(f'"{name}" belongs in no deck. Pass cards, as in practice.DECKS.')

    def __getitem__(self, kind: str) -> Deck[Card]:
        return self.of_kind[kind]


def check_stocked(cards: object, name: str) -> None:
    if not cards:
        raise ValueError(f"This Game has no {name}. Pass some, as in decks=practice.DECKS.")
