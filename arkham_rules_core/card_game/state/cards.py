"""Cards, taken by their numbers and keywords. A card's own text is a small function."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import ClassVar

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.expectations import Signed
from arkham_rules_core.engine.facts import Piece
from arkham_rules_core.language.names import known

from .abilities import Ability, Effect
from .tokens import Token, check_token

SKILLS = ("willpower", "intellect", "combat", "agility")
CLASSES = ("guardian", "seeker", "rogue", "mystic", "survivor", "neutral")
ACTIONS = (
    "draw",
    "resource",
    "move",
    "investigate",
    "fight",
    "engage",
    "evade",
    "play",
    "activate",
)
_SLOTS = {"hand": 2, "arcane": 2, "ally": 1, "body": 1, "accessory": 1}
SLOTS = {"classic": _SLOTS | {"tarot": 1}, "2026": _SLOTS | {"head": 1}}
USES = ("ammo", "charges", "supplies", "secrets")


@dataclass(eq=False, repr=False, kw_only=True)
class Printed(Piece):
    """What any card can have."""

    DESCRIBED_AS = "Card, Enemy, Location, Investigator, Act or Agenda"

    name: str = field(kw_only=False)
    text: str = ""
    """One line that narrates the card."""
    traits: Sequence[str] = ()
    abilities: Sequence[Ability] = ()
    unique: bool = False
    victory: int = 0
    exhausted: bool = False
    doom: int = 0
    clues: int = 0
    attachments: list[Card] = field(default_factory=list)
    code: str = ""
    """A real card's code in ArkhamDB."""
    names: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)
    """The names on a real card, which no glossary has, each with its translations by language."""
    unapplied: str | Sequence[str] = ()
    """The lines of its text that the core does not play."""
    owner: str | None = field(default=None, init=False)
    """The investigator whose deck it came from. A scenario card has none."""

    def __post_init__(self) -> None:
        if isinstance(self.unapplied, str):
            self.unapplied = self.unapplied.splitlines()

    def __repr__(self) -> str:
        """Its name, and each plain value that play or the setup has changed from the default."""
        shown = [
            f"{each.name}={value!r}"
            for each in fields(self)
            if each.name not in ("name", "text", "unapplied")
            and isinstance(value := getattr(self, each.name), int | str)
            and value != each.default
        ]
        return f"{type(self).__name__}({', '.join([repr(self.name), *shown])})"


@dataclass(eq=False, repr=False, kw_only=True)
class Drawable(Printed):
    """What a card of a player's deck or of the encounter deck can have."""

    DESCRIBED_AS = "Card or Enemy"
    KEYWORDS: ClassVar[tuple[str, ...]] = ("peril", "surge", "hidden")

    revelation: Effect | None = None
    weakness: bool = False
    peril: bool = False
    surge: bool = False
    hidden: bool = False

    @property
    def keywords(self) -> list[str]:
        return [keyword for keyword in self.KEYWORDS if getattr(self, keyword)]


@checked
@dataclass(eq=False, repr=False)
class Card(Drawable):
    """An "asset", an "event", a "skill" or a "treachery"."""

    KEYWORDS = ("fast", "exceptional", "starting", *Drawable.KEYWORDS)

    kind: str
    _: KW_ONLY
    cost: int | str | None = 0
    """A number, "X", or `None` for a dash."""
    level: int = 0
    card_class: str = "neutral"
    signature: bool = False
    """It belongs to one investigator, and like a weakness is outside the deck size."""
    icons: Sequence[str] = ()
    fast: bool = False
    """For an asset. An event is fast if its ability's moment is not "action"."""
    exceptional: bool = False
    starting: bool = False
    slots: Sequence[str] = ()
    uses: int = 0
    uses_type: str = "charges"
    counters: int | None = None
    """The uses now on it. For an asset that starts in play, all of them unless given."""
    health: int = 0
    sanity: int = 0
    damage: int = 0
    horror: int = 0
    sealed: list[Token] = field(default_factory=list)

    # What it does while it is committed.
    on_success: Effect | None = None
    extra_clues: int = 0
    extra_damage: int = 0
    max_per_test: int | None = None
    rewards_tester_in_2026: bool = False
    """Its printing in the 2026 core set gives `on_success` to the tester."""

    # Its constant abilities, while it is in play.
    bonus: Mapping[str, Signed] = field(default_factory=dict)
    """Added to a skill, to "health" or to "sanity"."""
    discount: Signed = 0
    additional_action: str | None = None
    """One more action each turn: of that type, or of "any"."""
    forbids: Sequence[str] = ()
    """The types of action that you cannot take."""
    hand_limit: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        known("kind of card", self.kind, ("asset", "event", "skill", "treachery"))
        known("class", self.card_class, CLASSES)
        known("type of uses", self.uses_type, USES)
        if self.additional_action is not None:
            known("action", self.additional_action, (*ACTIONS, "any"))
        for kind, names, allowed in (
            ("skill icon", self.icons, (*SKILLS, "wild")),
            ("slot", self.slots, SLOTS["classic"] | SLOTS["2026"]),
            ("skill or value", self.bonus, (*SKILLS, "health", "sanity")),
            ("action", self.forbids, ACTIONS),
        ):
            for name in names:
                known(kind, name, allowed)
        if isinstance(self.cost, str) and self.cost != "X":
            raise ValueError(f'A cost is a number, "X" or None, but it is "{self.cost}".')
        for token in self.sealed:
            check_token(token)
        if self.kind == "event":
            self.fast = any(ability.moment != "action" for ability in self.abilities)

    def icons_for(self, skill: str) -> int:
        return len([icon for icon in self.icons if icon in (skill, "wild")])
