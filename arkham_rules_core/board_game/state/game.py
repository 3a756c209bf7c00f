"""The whole table at one moment."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Annotated

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.pieces import Piece
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.engine.table import Table
from arkham_rules_core.language.names import known_if_given

from .ancient_ones import ANCIENT_ONES, UNNAMED, AncientOne
from .board import CLOSES_AT_TERROR, check_location, check_unstable
from .decks import AnyCard, Decks
from .fights import Combat
from .investigators import Investigator
from .modifiers import marker_in_force
from .monsters import Marker, Monster
from .mythos_cards import Environment, LastingText, Rumor
from .readings import OPEN_POINTS
from .reprs import readable
from .setup import ALLIES, MAX_TERROR, check_setup
from .sheets import Sheet
from .supply import lay_out_gates, lay_out_monsters

PHASES = (
    "upkeep-phase",
    "movement-phase",
    "arkham-encounters",
    "other-world-encounters",
    "mythos-phase",
)
_SAY_WHERE = 'Say where each is, as in Monster("zombie", at="woods").'


@checked
class Game(Referee):
    """A situation in the board game. Pass only what matters.

    `players` may exceed the `investigators` that are named; the others are out of the way.
    `investigators` are in their seats, clockwise.
    `monsters` and `outskirts` take a list, or a number when it does not matter which they are.
    `gates` takes locations, or a dict from each location to its Other World.
    `decks` takes cards of any kind, in one list. `sheets` are the unused investigator sheets.
    With no `phase`, an action is taken to happen in a phase that allows it.
    With `awake`, the doom track is full unless `doom` says otherwise.
    """

    id = "board-game"
    open_points = OPEN_POINTS
    investigator_class = Investigator

    def __init__(
        self,
        *,
        players: int | None = None,
        investigators: Sequence[Investigator] = (),
        first_player: str | None = None,
        ancient_one: str | None = None,
        awake: bool = False,
        phase: str | None = None,
        monsters: int | Sequence[Annotated[Monster, _SAY_WHERE]] = 0,
        outskirts: int | Sequence[str] = 0,
        gates: Sequence[str] | Mapping[str, str] = (),
        seals: Sequence[str] = (),
        clues: Mapping[str, int] | None = None,
        doom: int | None = None,
        doom_track: int | None = None,
        terror: int = 0,
        allies: int | None = None,
        environment: Environment | None = None,
        rumor: Rumor | None = None,
        decks: Iterable[AnyCard] = (),
        sheets: Sequence[Sheet] = (),
        defaulted_loans: int = 0,
        elder_signs_used: int = 0,
        table: Table | None = None,
    ) -> None:
        super().__init__(table)
        self.investigators = list(investigators)
        self.players = len(investigators) if players is None else players
        names = [each.name for each in investigators]
        first = known_if_given("investigator", first_player, names)
        self.first_seat = 0 if first is None else names.index(first)
        self.ancient_one = known_if_given("Ancient One", ancient_one, ANCIENT_ONES)
        self.awake = awake
        self.turn = 1
        self.phase = known_if_given("phase", phase, PHASES)
        self.monsters, self.outskirts, self.cup = lay_out_monsters(
            monsters,
            outskirts,
            trophies=[name for each in investigators for name in each.monster_trophies],
            masks=ancient_one == "nyarlathotep",
        )
        self.visitors: list[Monster] = []
        """Monsters that an encounter has drawn, and that are not on the board."""
        self.box: list[str] = []
        """The cards and monsters that are gone for the game."""
        self.gates, self.gate_pile = lay_out_gates(
            gates, trophies=[world for each in investigators for world in each.gate_trophies]
        )
        self.named_worlds = isinstance(gates, Mapping)
        """Whether the situation says where its gates lead."""
        self.under_gate_pile: list[str] = []
        """Markers put back under the shuffled pile. They come up last, in this order."""
        self.seals = [check_unstable(location) for location in seals]
        self.clues = Counter({check_location(at): count for at, count in (clues or {}).items()})
        self.doom_track = self.ancient_sheet.doom_track if doom_track is None else doom_track
        self.doom = doom or 0
        if awake and doom is None:
            self.doom = self.doom_track
        self.terror = terror
        self.decks = Decks(decks)
        self.sheets = list(sheets)
        named = len(self.decks["ally"])
        self.unnamed_allies = (named or ALLIES - terror if allies is None else allies) - named
        self.environment = environment
        self.rumor = rumor
        self.defaulted_loans = defaulted_loans
        self.elder_signs_used = elder_signs_used
        self.combat: Combat | None = None
        self.to_replace: list[Investigator] = []
        """The devoured whose players get a new investigator."""
        self.battle_round: int | None = None
        """`None` until the final battle has started."""
        self.successes = 0
        """Those rolled against the Ancient One that have not yet removed a doom token."""
        self.outcome: str | None = None
        """"victory" or "defeat", once the game is over."""
        check_setup(self)
        self.adopt(self.pieces())

    def __repr__(self) -> str:
        return readable(
            self,
            players=self.players,
            investigators=self.investigators,
            ancient_one=self.ancient_one,
            awake=self.awake,
            phase=self.phase,
            doom=self.doom,
            terror=self.terror,
            gates=self.gates,
            seals=self.seals,
            clues=dict(+self.clues),
            monsters=self.monsters,
            outskirts=[monster.name for monster in self.outskirts],
            outcome=self.outcome,
        )

    def pieces(self) -> Iterator[Piece]:
        yield from self.investigators
        yield from (*self.monsters, *self.outskirts, *self.visitors, *self.cup)

    @property
    def ancient_sheet(self) -> AncientOne:
        return ANCIENT_ONES[self.ancient_one] if self.ancient_one else UNNAMED

    @property
    def monster_limit(self) -> int:
        return self.players + 3

    @property
    def outskirts_limit(self) -> int:
        return 8 - self.players

    @property
    def gates_to_awaken(self) -> int:
        return 8 - (self.players - 1) // 2

    @property
    def monsters_to_awaken(self) -> int:
        """At terror 10."""
        return 2 * self.monster_limit

    @property
    def monsters_per_gate(self) -> int:
        return 2 if self.players >= 5 else 1

    @property
    def overrun(self) -> bool:
        """At terror 10 the monster limit has ended."""
        return self.terror == MAX_TERROR

    @property
    def halted(self) -> bool:
        """The turn goes no further: the Ancient One is awake, or the game is over."""
        return self.awake or self.outcome is not None

    @property
    def allies(self) -> int:
        """How many are left in the deck."""
        return len(self.decks["ally"]) + self.unnamed_allies

    @property
    def survivors(self) -> int:
        """Players whom a situation does not name count as still fighting."""
        return self.players - len([each for each in self.investigators if each.devoured])

    @property
    def first_player(self) -> Investigator | None:
        return self.investigators[self.first_seat] if self.investigators else None

    @property
    def turn_order(self) -> list[Investigator]:
        """Those who are not devoured, clockwise from the first player."""
        seats = self.investigators[self.first_seat :] + self.investigators[: self.first_seat]
        return [each for each in seats if not each.devoured]

    @property
    def cards_in_play(self) -> list[LastingText]:
        return [card for card in (self.environment, self.rumor) if card]

    @property
    def closed_markers(self) -> list[str]:
        by_terror = [at for at, level in CLOSES_AT_TERROR.items() if self.terror >= level]
        by_cards = [at for card in self.cards_in_play for at in card.closes]
        return list(dict.fromkeys(by_terror + by_cards))

    @property
    def closed(self) -> list[str]:
        """The locations that nobody may enter. An open gate overrides a closed marker."""
        return [location for location in self.closed_markers if location not in self.gates]

    @property
    def activity(self) -> list[str]:
        return [area for card in self.cards_in_play for area in card.activity]

    def marker(self, monster: str) -> Marker:
        """The numbers of a kind of monster, with every change now in force."""
        return marker_in_force(self, monster)

    def monsters_at(self, place: str) -> list[Monster]:
        return [monster for monster in self.monsters + self.outskirts if monster.at == place]

    def investigators_at(self, *places: str) -> list[Investigator]:
        return [investigator for investigator in self.investigators if investigator.at in places]
