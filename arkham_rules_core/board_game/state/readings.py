"""The board game's open points."""

from ...messages import _
from ...readings import OpenPoint

DOOM_AT_TERROR_TEN = OpenPoint(
    "doom-at-terror-ten",
    {
        "adds-doom": _("Reaching terror 10 adds a doom token."),
        "no-doom": _("Only a rise beyond 10 adds a doom token."),
    },
)
SURGE_OVER_THE_LIMIT = OpenPoint(
    "surge-over-the-limit",
    {
        "evenly": _("The monsters that fit are still spread evenly, surging gate first."),
        "freely": _("The players put the monsters that fit on any gates that they like."),
    },
)
OVERRUN_DURING_A_SURGE = OpenPoint(
    "overrun-during-a-surge",
    {
        "gates": _("The monsters not yet drawn go to the gates."),
        "outskirts": _("The monsters not yet drawn still go to the Outskirts."),
    },
)
UNIQUE_MONSTER_IN_COMPANY = OpenPoint(
    "unique-monster-in-company",
    {
        "does-nothing": _("Beside an investigator, it does nothing."),
        "acts": _("Beside an investigator, it still follows its marker."),
    },
)
TWO_CHTHONIANS = OpenPoint(
    "two-chthonians",
    {
        "roll-each": _("Each Chthonian rolls a die."),
        "roll-once": _("One die is rolled for both."),
    },
)

OPEN_POINTS = {
    point.name: point
    for point in (
        DOOM_AT_TERROR_TEN,
        SURGE_OVER_THE_LIMIT,
        OVERRUN_DURING_A_SURGE,
        UNIQUE_MONSTER_IN_COMPANY,
        TWO_CHTHONIANS,
    )
}
