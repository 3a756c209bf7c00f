"""The investigators."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.language.names import known

from .cards import ACTIONS, CLASSES, Card, Drawable, Printed
from .tokens import TokenEffect

ACTIONS_A_TURN = 3


class Boost(NamedTuple):
    skill: str
    by: int
    until: str
    """The end of the "turn" or of the "round"."""


@checked
@dataclass(eq=False, repr=False, kw_only=True)
class Investigator(Printed):
    """With no `at`, the investigator is at the game's first location."""

    at: str = ""
    willpower: int = 3
    intellect: int = 3
    combat: int = 3
    agility: int = 3
    health: int = 7
    sanity: int = 7
    damage: int = 0
    horror: int = 0
    resources: int = 0
    actions: int = ACTIONS_A_TURN
    additional_actions: list[str] = field(default_factory=list)
    """The type that each is restricted to, or "any"."""
    elder_sign: Signed | TokenEffect | None = 0
    """`None` if its modifier is not known, which is an error once the token is drawn."""
    hand: list[Drawable] = field(default_factory=list)
    deck: list[Drawable] = field(default_factory=list)
    discard: list[Drawable] = field(default_factory=list)
    assets: list[Card] = field(default_factory=list)
    threats: list[Card] = field(default_factory=list)
    """The treacheries in the threat area."""
    physical_trauma: int = 0
    mental_trauma: int = 0
    experience: int = 0
    deck_size: int = 30
    options: Mapping[str, int] = field(default_factory=lambda: dict.fromkeys(CLASSES, 5))
    """The highest level of each class that the deck may hold."""
    under_deck: list[Drawable] = field(default_factory=list, init=False)
    """Cards put at the bottom. They come up last, in this order."""
    boosts: list[Boost] = field(default_factory=list, init=False)
    actions_owed: int = field(default=0, init=False)
    """Under the 2026 rules, what was gained or lost outside the turn."""
    eliminated: bool = field(default=False, init=False)
    resigned: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.options:
            known("class", name, CLASSES)
        for kind in self.additional_actions:
            known("action", kind, (*ACTIONS, "any"))

    @property
    def remaining_health(self) -> int:
        return self.value("health") - self.damage

    @property
    def remaining_sanity(self) -> int:
        return self.value("sanity") - self.horror

    @property
    def cards_in_hand(self) -> int:
        return len(self.hand)

    @property
    def in_effect(self) -> list[Card]:
        """The cards whose constant abilities apply to this investigator."""
        hidden = [card for card in self.hand if card.hidden and isinstance(card, Card)]
        return self.assets + self.threats + hidden

    @property
    def zones(self) -> list[list[Drawable] | list[Card]]:
        return [self.hand, self.deck, self.under_deck, self.discard, self.assets, self.threats]

    @property
    def fate(self) -> str | None:
        """ "killed" or "insane", once trauma has ended this investigator's campaign."""
        if self.physical_trauma >= self.health:
            return "killed"
        return "insane" if self.mental_trauma >= self.sanity else None

    def value(self, name: str) -> int:
        """A skill or a count, by its id, with its modifiers: "willpower", "remaining-health"."""
        value: int = getattr(self, name.replace("-", "_"))
        value += sum(card.bonus.get(name, 0) for card in self.in_effect)
        return value + sum(boost.by for boost in self.boosts if boost.skill == name)
