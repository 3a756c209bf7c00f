"""The cards that investigators hold, taken by their numbers."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

from .reprs import readable
from .skills import CHECKS, SKILLS

if TYPE_CHECKING:
    from .game import Game
    from .investigators import Investigator

Effect: TypeAlias = Callable[["Game", "Investigator"], object]
DECK_KINDS = ("common-item", "unique-item", "spell", "skill", "ally")
ITEMS = ("common-item", "unique-item", "spell", "deputy-item")
HANDS = 2


def kind_name(kind: str) -> str:
    """Its glossary id, where "skill" is already Speed, Sneak and the rest."""
    return "skill-card" if kind == "skill" else kind


@checked
@dataclass(frozen=True, eq=False)
class Card:
    """An item, a Skill or an Ally. An investigator or a deck takes its own copy."""

    name: str
    kind: str
    text: str = ""
    """One line that says what it does."""
    _: KW_ONLY
    price: int = 0
    bonus: Mapping[str, Signed] = field(default_factory=dict)
    """What it adds to a skill, or to one special check: `{"sneak": 1}`, `{"evade": 2}`."""
    clue_die: str | None = None
    """The skill on whose checks each Clue buys one further die."""
    rerolls: bool = False
    """It may be exhausted to reroll a check."""
    reduces: str | None = None
    """"sanity" or "stamina": each loss of it is 1 smaller."""
    hands: int = 0
    physical: int = 0
    magical: int = 0
    against_undead: int = 0
    """Its bonus against an Undead monster, where that is another number."""
    weakens: bool = False
    """A spell that takes 1 toughness and one ability from a monster."""
    wards: bool = False
    """A spell that prevents one loss of Stamina."""
    casting_modifier: Signed = 0
    sanity_cost: int = 0
    movement_cost: int = 0
    gives_points: bool = False
    """Its effect adds movement points."""
    exhausts: bool = False
    """Using it exhausts it. Every spell does so."""
    discards: bool = False
    """Using it discards it."""
    movement_only: bool = False
    """Its effect belongs to the Movement Phase, not to any phase."""
    other_worlds_only: bool = False
    effect: Effect | None = None

    def __post_init__(self) -> None:
        known("kind of card", self.kind, (*DECK_KINDS, "deputy-item"))
        for check in self.bonus:
            known("skill or check", check, CHECKS)
        if self.clue_die is not None:
            known("skill", self.clue_die, SKILLS)
        if self.reduces is not None:
            known("kind of loss", self.reduces, ("sanity", "stamina"))

    def __repr__(self) -> str:
        return readable(self, self.name, self.kind)

    @property
    def is_spell(self) -> bool:
        return self.kind == "spell"

    @property
    def is_weapon(self) -> bool:
        return not self.is_spell and bool(self.physical or self.magical)

    @property
    def is_combat_spell(self) -> bool:
        return self.is_spell and bool(self.physical or self.magical or self.weakens)


# The cards that the rules themselves name. `printed` has the others.
ELDER_SIGN = Card(
    "elder-sign-item", "unique-item", _("Closes and seals an explored gate."), price=5
)
DEPUTYS_REVOLVER = Card("deputys-revolver", "deputy-item", hands=1, physical=3)
PATROL_WAGON = Card("patrol-wagon", "deputy-item", _("Drives straight to any area of Arkham."))
