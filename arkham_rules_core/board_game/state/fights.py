"""A combat while it lasts."""

from dataclasses import dataclass, field

from .cards import HANDS, Card
from .investigators import Investigator
from .monsters import Marker, Monster


@dataclass
class Hands:
    """What an investigator's two hands are doing in one combat, or in one attack."""

    investigator: Investigator
    just_cast: list[Card] = field(default_factory=list)
    """The spells tried in this round. They take their hands whether they worked or not."""
    working: list[Card] = field(default_factory=list)
    """The spells that are in effect."""

    @property
    def free(self) -> int:
        return HANDS - sum(spell.hands for spell in self.just_cast)


@dataclass
class Combat:
    hands: Hands
    monster: Monster
    marker: Marker
    """The monster's numbers before any spell."""
    switched_off: dict[Card, str | None] = field(default_factory=dict)
    """The ability that each weakening spell took."""
    over: bool = False

    @property
    def investigator(self) -> Investigator:
        return self.hands.investigator

    @property
    def _weakening(self) -> list[str | None]:
        return [name for spell, name in self.switched_off.items() if spell in self.hands.working]

    @property
    def toughness(self) -> int:
        return max(1, self.marker.toughness - len(self._weakening))

    @property
    def abilities(self) -> list[str]:
        return [name for name in self.marker.abilities if name not in self._weakening]
