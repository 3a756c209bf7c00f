"""The special abilities of locations, by what they cost and give."""

from typing import NamedTuple

GATE_TROPHY_VALUE = 5
"""Every price in trophies treats one gate trophy as monsters worth 5 toughness."""
FULL_TREATMENT = 2
LOAN = 10


class Ability(NamedTuple):
    rule: str
    gives: str
    """A deck's kind, or "sanity", "stamina", "bank-loan", "money", "clue", "blessing", "deputy"."""
    amount: int = 1
    """How many cards are drawn, or how much is gained."""
    money: int = 0
    toughness: int = 0


ABILITIES = {
    "arkham-asylum": Ability("treatment", "sanity"),
    "st-marys-hospital": Ability("treatment", "stamina"),
    "general-store": Ability("shopping", "common-item", 3),
    "curiositie-shoppe": Ability("shopping", "unique-item", 3),
    "ye-olde-magick-shoppe": Ability("lessons", "spell", 2, money=5),
    "administration": Ability("lessons", "skill", 2, money=8),
    "bank-of-arkham": Ability("the-bank", "bank-loan"),
    "river-docks": Ability("small-rewards", "money", 5, toughness=5),
    "science-building": Ability("small-rewards", "clue", 2, toughness=5),
    "south-church": Ability("small-rewards", "blessing", toughness=5),
    "police-station": Ability("large-rewards", "deputy", toughness=10),
    "mas-boarding-house": Ability("large-rewards", "ally", toughness=10),
}
