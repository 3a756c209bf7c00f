"""Practice investigators."""

from typing import Any

from arkham_rules_core.board_game.state.sheets import Sheet
from arkham_rules_core.board_game.state.skills import SKILLS

from .items import BANDAGES, BICYCLE, WALKING_STICK


def _sheet(name: str, home: str, sanity: int, focus: int, skills: str, **rest: Any) -> Sheet:
    """`skills` has a digit for each of Speed, Sneak, Fight, Will, Lore and Luck."""
    values = dict(zip(SKILLS, map(int, skills), strict=True))
    return Sheet(
        name=name, home=home, sanity=sanity, stamina=10 - sanity, focus=focus, skills=values, **rest
    )


_KIT = {"common-item": 2, "unique-item": 1, "skill": 1}
_BOOKS = {"unique-item": 1, "spell": 2, "skill": 1}

NURSE = _sheet("nurse", "st-marys-hospital", 5, 2, "141414", money=4, clues=1, fixed=[BANDAGES])
BOXER = _sheet("boxer", "hibbs-roadhouse", 3, 1, "243403", money=6, random=_KIT)
COURIER = _sheet("courier", "train-station", 4, 3, "251313", money=3, fixed=[BICYCLE], random=_KIT)
CLERK = _sheet(
    "clerk",
    "general-store",
    5,
    2,
    "141324",
    money=8,
    random={"common-item": 1},
    extra_draw="common-item",
)
VICAR = _sheet("vicar", "south-church", 7, 2, "130524", clues=2, blessed=True, random=_BOOKS)
HEIRESS = _sheet("heiress", "bank-of-arkham", 6, 1, "141415", money=9, retainer=True)
SAILOR = _sheet("sailor", "river-docks", 4, 2, "142413", money=2, clues=3, fixed=[WALKING_STICK])
POET = _sheet("poet", "library", 6, 3, "140433", money=1, clues=4, random=_BOOKS)

SHEETS = (NURSE, BOXER, COURIER, CLERK, VICAR, HEIRESS, SAILOR, POET)
