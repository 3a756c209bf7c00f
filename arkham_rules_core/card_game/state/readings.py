"""The card game's open points."""

from arkham_rules_core.engine.readings import OpenPoint
from arkham_rules_core.language.messages import _

BLOCKED_ROUTE = OpenPoint(
    "blocked-route",
    {
        "takes-the-open-one": _("The hunter must take the open route."),
        "lead-may-pick-it": _("The lead investigator may pick the blocked route."),
    },
)
DISTANCE_BY_MOVEMENT = OpenPoint(
    "distance-by-movement",
    {
        "blocked-counts": _("A blocked connection counts, so the hunter takes no detour."),
        "open-only": _("Only moves that it can make count, so the hunter goes around."),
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
        "nothing": _("Nothing happens, since nothing is shuffled."),
        "horror": _("No card is drawn, and the investigator takes 1 horror."),
        "defeat": _("The investigator is defeated, with 1 mental trauma."),
    },
)
WHEN_TO_SPEND_CLUES = OpenPoint(
    "when-to-spend-clues",
    {
        "in-a-turn": _("Only in a player window of an investigator's turn."),
        "any-window": _("In any player window."),
    },
)
ENCOUNTER_DECK_REBUILT = OpenPoint(
    "encounter-deck-rebuilt",
    {
        "after-the-effect": _("It is rebuilt once the current card or effect is over."),
        "at-once": _("It is rebuilt at once, leaving out the card that is being resolved."),
        "next-draw": _("It is rebuilt only when a card must next be drawn."),
    },
    official=True,
)
ALERT_WHILE_EXHAUSTED = OpenPoint(
    "alert-while-exhausted",
    {
        "no-attack": _("An exhausted enemy does not attack."),
        "attacks": _("It attacks, since alert does not ask for a ready enemy."),
    },
)
ENGAGING_A_MASSIVE_ENEMY = OpenPoint(
    "engaging-a-massive-enemy",
    {
        "illegal": _("The action is not allowed."),
        "no-effect": _("The action is allowed, and does nothing."),
    },
)
DAMAGE_OF_A_MISS = OpenPoint(
    "damage-of-a-miss",
    {
        "with-weapon": _("The weapon's bonus counts. A bonus that needs a success does not."),
        "base-only": _("The teammate is dealt just 1 damage."),
    },
)
ELUSIVE_AND_RETALIATE = OpenPoint(
    "elusive-and-retaliate",
    {
        "retaliates": _("It retaliates first, and then flees once."),
        "flees": _("It flees and exhausts first, so it cannot retaliate."),
    },
)
A_MET_OBJECTIVE = OpenPoint(
    "a-met-objective",
    {
        "compulsory": _("The act must advance."),
        "optional": _("The players may put it off."),
    },
)
UNDISCARDABLE_HAND = OpenPoint(
    "undiscardable-hand",
    {
        "stays-over": _("You discard what you can, and stay over the limit."),
        "weaknesses-go": _("The limit comes first, so weaknesses are discarded too."),
    },
)
RULESET = OpenPoint(
    "ruleset",
    {
        "classic": _("Classic rules"),
        "2026": _("2026 rules, from a fan's transcription of the Grimoire v1.1"),
    },
)
"""Not an open point, but switched and compared in the same way."""

SETTLED_IN_2026 = {
    WHEN_TO_SPEND_CLUES.name: "any-window",
    ENCOUNTER_DECK_REBUILT.name: "after-the-effect",
    NO_CARD_TO_DRAW.name: "defeat",
    ALERT_WHILE_EXHAUSTED.name: "no-attack",
    ENGAGING_A_MASSIVE_ENEMY.name: "illegal",
    A_MET_OBJECTIVE.name: "compulsory",
}
OPEN_POINTS = {point.name: point for point in list(vars().values()) if isinstance(point, OpenPoint)}
