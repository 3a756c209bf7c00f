"""The eight Ancient Ones' numbers, and how they change monsters."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

Change: TypeAlias = Mapping[str, Any]
"""New values for a marker's fields. "toughness" and "abilities" are added to the old ones."""


@dataclass(frozen=True)
class AncientOne:
    doom_track: int
    combat_rating: int | None = None
    """Azathoth is never fought, and Hastur's follows the terror level."""
    defence: str | None = None
    attack_skill: str | None = None
    """The skill of the check against its attack."""
    harm: tuple[int, int] = (0, 0)
    """The Sanity and Stamina that a failed check costs."""
    takes: str | None = None
    """What a failed check costs instead. Anyone who has none is devoured."""
    monsters: Mapping[str, Change] = field(default_factory=dict)
    """Its changes to monsters, by name or for "all"."""
    sealing_cost: int = 5
    closing_difficulty: int = 1


ANCIENT_ONES = {
    "azathoth": AncientOne(14, monsters={"maniac": {"toughness": 1}}),
    "cthulhu": AncientOne(13, -6, monsters={"cultist": {"horror_rating": -2, "horror_damage": 2}}),
    "hastur": AncientOne(
        13,
        defence="physical-resistance",
        attack_skill="luck",
        harm=(2, 0),
        monsters={"cultist": {"movement": "flying", "combat_rating": -2}},
        sealing_cost=8,
    ),
    "ithaqua": AncientOne(
        11, -3, attack_skill="fight", harm=(0, 2), monsters={"cultist": {"toughness": 2}}
    ),
    "nyarlathotep": AncientOne(
        11,
        -4,
        "magical-resistance",
        "lore",
        takes="clue",
        monsters={"cultist": {"abilities": ("endless",)}},
    ),
    "shub-niggurath": AncientOne(
        12,
        -5,
        "physical-immunity",
        "sneak",
        takes="monster-trophy",
        monsters={"all": {"toughness": 1}, "dark-young": {"abilities": ("endless",)}},
    ),
    "yig": AncientOne(
        10,
        -3,
        attack_skill="speed",
        harm=(1, 1),
        monsters={"cultist": {"combat_rating": 0, "combat_damage": 4}},
    ),
    "yog-sothoth": AncientOne(
        12,
        -5,
        "magical-immunity",
        "will",
        takes="gate-trophy",
        monsters={"cultist": {"abilities": ("magical-immunity",), "combat_rating": -1}},
        closing_difficulty=2,
    ),
}
UNNAMED = AncientOne(12)
"""Stands in where a situation does not say which Ancient One it is."""
