"""Player cards, taken by their numbers. A card's own text is a small function."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from ...facts import Piece
from ...names import check_counts, known
from .tokens import Token

if TYPE_CHECKING:
    from .game import Game
    from .investigators import Investigator

Effect: TypeAlias = "Callable[[Game, Investigator], None]"
Condition: TypeAlias = "Callable[[Game, Investigator], bool]"

SKILLS = ("willpower", "intellect", "combat", "agility")
MOMENTS = ("window", "test-begins", "tokens-resolved", "would-fail", "succeeded", "failed")


@dataclass(frozen=True)
class Ability:
    """An asset's ability, or the text of a fast event.

    At the moment "window" it is a free ability. At any other it is a reaction, unless `forced`.
    `effect` and `condition` are given the game and the card's owner.
    """

    moment: str
    effect: Effect
    _: KW_ONLY
    condition: Condition = lambda game, owner: True
    forced: bool = False
    cost: int = 0

    def __post_init__(self) -> None:
        known("moment", self.moment, MOMENTS)
        check_counts(cost=self.cost)
        if self.forced and (self.cost or self.moment == "window"):
            raise ValueError(
                "A forced ability has no cost, and needs a moment other than a window."
            )


@dataclass(eq=False)
class Card(Piece):
    """An "asset", an "event" or a "skill"."""

    name: str
    kind: str
    _: KW_ONLY
    icons: Sequence[str] = ()
    text: str = ""
    """One line that narrates the card."""
    ability: Ability | None = None
    on_success: Effect | None = None
    """A committed skill's own effect."""
    extra_clues: int = 0
    """What a committed skill adds to a successful investigation."""
    max_per_test: int | None = None
    health: int = 0
    sanity: int = 0
    damage: int = 0
    horror: int = 0
    sealed: list[Token] = field(default_factory=list)

    def __post_init__(self) -> None:
        known("kind of card", self.kind, ("asset", "event", "skill"))
        for icon in self.icons:
            known("skill icon", icon, (*SKILLS, "wild"))
        check_counts(health=self.health, sanity=self.sanity, damage=self.damage, horror=self.horror)

    def icons_for(self, skill: str) -> int:
        return sum(icon in (skill, "wild") for icon in self.icons)
