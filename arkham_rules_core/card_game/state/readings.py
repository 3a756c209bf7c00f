"""The card game's open points."""

from ...messages import _
from ...readings import OpenPoint

BLOCKED_ROUTE = OpenPoint(
    "blocked-route",
    {
        "takes-the-open-one": _("The hunter must take the open route."),
        "lead-may-pick-it": _("The lead investigator may pick the blocked route."),
    },
)
ONLY_PREY_DRAWN_BY_ANOTHER = OpenPoint(
    "only-prey-drawn-by-another",
    {
        "engaged": _("It spawns engaged with whoever drew it."),
        "unengaged": _("It spawns unengaged."),
    },
)
ALOOF_AND_MASSIVE = OpenPoint(
    "aloof-and-massive",
    {
        "engaged": _("It is engaged with everyone at its location."),
        "unengaged": _("It is engaged with nobody."),
    },
)
MASSIVE_ATTACK_ORDER = OpenPoint(
    "massive-attack-order",
    {
        "lead-chooses": _("The lead investigator chooses when it attacks."),
        "first": _("It attacks before all other enemies."),
        "with-first-victim": _("It attacks when player order reaches its first victim."),
    },
)
ENEMY_CHANGES_HANDS = OpenPoint(
    "enemy-changes-hands",
    {
        "waits": _("It does not attack in this phase."),
        "attacks": _("It attacks, since it is ready and engaged."),
    },
)
NO_CARD_TO_DRAW = OpenPoint(
    "no-card-to-draw",
    {
        "horror": _("No card is drawn, and the investigator takes 1 horror."),
        "nothing": _("Nothing happens, since nothing is shuffled."),
        "defeat": _("The investigator is defeated, with 1 mental trauma."),
    },
)

OPEN_POINTS = {
    point.name: point
    for point in (
        BLOCKED_ROUTE,
        ONLY_PREY_DRAWN_BY_ANOTHER,
        ALOOF_AND_MASSIVE,
        MASSIVE_ATTACK_ORDER,
        ENEMY_CHANGES_HANDS,
        NO_CARD_TO_DRAW,
    )
}
