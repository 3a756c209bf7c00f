"""The enemies and investigators of the card game's sandbox, each made from its controls."""

from collections.abc import Collection, Mapping, Sequence

from arkham_rules_core.card_game import Enemy, Investigator, highest, lowest, only, practice
from arkham_rules_core.card_game.state.cards import SKILLS
from arkham_rules_core.card_game.state.enemies import Prey
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.live.panel import Panel

from .map_taps import key, store

ENEMIES = ("prowler", "watchman", "shade", "lookout", "colossus")
MEASURES = {
    **dict.fromkeys(SKILLS, range(11)),
    "clues": range(21),
    "resources": range(21),
    "remaining-health": range(1, 16),
    "remaining-sanity": range(1, 16),
    "cards-in-hand": range(16),
}
"""What prey can compare, and the values on offer."""

_NONE = "none"
_RANKED = {f"{kind.__name__}-{each}": kind(each) for each in MEASURES for kind in (lowest, highest)}

# The example that the page starts with.
_PREY = {"prowler": "lowest-combat"}
_EXHAUSTED = ("watchman",)
_NUMBERS = {"ada-combat": 4, "ben-combat": 2}


def make_enemy(
    panel: Panel, name: str, at: str, investigators: Mapping[str, str], places: Sequence[str]
) -> Enemy:
    """`investigators` gives each one's location. An engaged enemy goes wherever theirs does."""

    def optional(fact: str, options: Mapping[str, Value], default: str = _NONE) -> str | None:
        label = say(_("Engaged with")) if fact == "engaged" else _term(fact)
        chosen = panel.pick(key(name, fact), label, {_NONE: say("—"), **options}, default)
        return None if chosen == _NONE else chosen

    def switch(fact: str, default: bool = False) -> bool:
        return panel.switch(key(name, fact), _term(fact), default)

    kinds: dict[str, Prey] = _RANKED | {
        f"only-{each.lower()}": only(each) for each in investigators
    }
    prey = optional("prey", {id: each.text for id, each in kinds.items()}, _PREY.get(name, _NONE))
    goal = optional("patrol", {each: each for each in places})
    if engaged := optional("engaged", {each: each for each in investigators}):
        store(panel, key(name, "at"), at := investigators[engaged])
    return Enemy(
        name,
        at=at,
        prey=kinds[prey] if prey else None,
        patrol=[goal] if goal else [],
        engaged_with=engaged,
        hunter=switch("hunter", True),
        exhausted=switch("exhausted", name in _EXHAUSTED),
        aloof=switch("aloof"),
        massive=switch("massive"),
    )


def disengage(panel: Panel, name: str) -> None:
    panel.given.values.pop(key(name, "engaged"), None)


def make_investigator(panel: Panel, name: str, at: str, compared: Collection[str]) -> Investigator:
    """Only a number that some prey compares gets a control. One set earlier is kept."""
    numbers = {}
    for measure, values in MEASURES.items():
        id = key(name, measure)
        numbers[measure] = default = _NUMBERS.get(id, 3)
        if measure in compared:
            label = say("{name} · {measure}", name=name, measure=measure)
            numbers[measure] = panel.pick(id, label, values, default)
        elif id in panel.given.values:
            panel.value(id, default, values.__contains__)
    return Investigator(
        name,
        at=at,
        willpower=numbers["willpower"],
        intellect=numbers["intellect"],
        combat=numbers["combat"],
        agility=numbers["agility"],
        clues=numbers["clues"],
        resources=numbers["resources"],
        health=numbers["remaining-health"],
        sanity=numbers["remaining-sanity"],
        hand=[practice.wild_guess() for _card in range(numbers["cards-in-hand"])],
    )


def _term(id: str) -> Message:
    return say("{term}", term=id)
