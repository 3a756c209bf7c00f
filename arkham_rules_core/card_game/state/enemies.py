"""Enemies, with their keywords and instructions."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from difflib import get_close_matches

from ...facts import Piece
from ...messages import Message, _, say
from ...names import check_counts, known
from .cards import SKILLS
from .investigators import Investigator

_MEASURES = (*SKILLS, "clues", "resources", "remaining-health", "remaining-sanity", "cards-in-hand")
_SPAWNS = ("any-empty-location", "farthest-location")


@dataclass(frozen=True)
class Prey:
    """A prey instruction. Make one with `lowest`, `highest` or `only`."""

    text: Message
    measure: str = ""
    sign: int = 1
    only: str | None = None

    def best(self, candidates: list[Investigator]) -> list[Investigator]:
        if not self.measure:
            return candidates
        top = max(self.sign * each.value(self.measure) for each in candidates)
        return [each for each in candidates if self.sign * each.value(self.measure) == top]


def lowest(measure: str) -> Prey:
    """Prey by the lowest skill or count: `lowest("remaining-health")`."""
    text = say(_("lowest {measure}"), measure=measure)
    return Prey(text, known("measure for prey", measure, _MEASURES), sign=-1)


def highest(measure: str) -> Prey:
    """Prey by the highest skill or count: `highest("clues")`."""
    text = say(_("highest {measure}"), measure=measure)
    return Prey(text, known("measure for prey", measure, _MEASURES))


def only(investigator: str) -> Prey:
    """Prey that makes the enemy ignore everyone but the investigator of that name."""
    return Prey(say(_("{investigator} only"), investigator=investigator), only=investigator)


@dataclass(eq=False)
class Enemy(Piece):
    """`damage` and `horror` are what its attack deals. An engaged enemy needs no `at`.

    `spawn` is a location, "any-empty-location" or "farthest-location".
    """

    name: str
    _: KW_ONLY
    at: str = ""
    engaged_with: str | None = None
    exhausted: bool = False
    damage: int = 1
    horror: int = 0
    hunter: bool = False
    aloof: bool = False
    massive: bool = False
    patrol: Sequence[str] = ()
    prey: Prey | None = None
    spawn: str | None = None

    def __post_init__(self) -> None:
        check_counts(damage=self.damage, horror=self.horror)
        if isinstance(self.patrol, str):
            self.patrol = [self.patrol]
        # Any other place may simply be out of play, which the rules allow for.
        if self.spawn and get_close_matches(self.spawn, _SPAWNS, cutoff=0.8):
            known("spawn instruction", self.spawn, _SPAWNS)
        if not isinstance(self.prey, Prey | None):
            raise ValueError(f"Make prey with lowest(…), highest(…) or only(…), not {self.prey!r}.")

    def notices(self, investigators: list[Investigator]) -> list[Investigator]:
        """Those whom it may hunt or engage by itself."""
        sole = self.prey and self.prey.only
        return [each for each in investigators if not sole or each.name == sole]

    @property
    def printed(self) -> list[str | Message]:
        """Its keywords and instructions."""
        lines: list[str | Message] = [
            keyword for keyword in ("hunter", "aloof", "massive") if getattr(self, keyword)
        ]
        if self.patrol:
            lines.append(say(_("Patrol: {places}"), places=self.patrol))
        if self.prey:
            lines.append(say(_("Prey: {prey}"), prey=self.prey.text))
        if self.spawn:
            lines.append(say(_("Spawn: {place}"), place=self.spawn))
        return lines
