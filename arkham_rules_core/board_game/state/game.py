"""The whole table at one moment."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ...referee import Referee
from ...table import Table
from .board import CLOSES_AT_TERROR, check_location, check_unstable
from .investigators import Investigator
from .monsters import Monster
from .mythos_cards import Environment, LastingText, Rumor
from .readings import OPEN_POINTS
from .setup import ALLIES, MAX_TERROR, check_setup
from .supply import lay_out_gates, lay_out_monsters


class Game(Referee):
    """A situation in the board game. Pass only what matters.

    `players` may exceed the `investigators` that are named; the others are out of the way.
    `monsters` and `outskirts` take a list, or a number when it does not matter which they are.
    `gates` takes locations, or a dict from each location to its Other World.
    """

    id = "board-game"
    open_points = OPEN_POINTS

    def __init__(
        self,
        *,
        players: int | None = None,
        investigators: Sequence[Investigator] = (),
        monsters: int | Sequence[Monster] = 0,
        outskirts: int | Sequence[str] = 0,
        gates: Sequence[str] | Mapping[str, str] = (),
        seals: Sequence[str] = (),
        clues: Mapping[str, int] | None = None,
        doom: int = 0,
        doom_track: int = 12,
        terror: int = 0,
        allies: int | None = None,
        environment: Environment | None = None,
        rumor: Rumor | None = None,
        table: Table | None = None,
    ) -> None:
        super().__init__(table)
        self.investigators = list(investigators)
        self.players = len(investigators) if players is None else players
        self.monsters, self.outskirts, self.cup = lay_out_monsters(monsters, outskirts)
        self.gates, self.gate_pile = lay_out_gates(gates)
        self.under_gate_pile: list[str] = []
        """Markers put back under the shuffled pile. They come up last, in this order."""
        self.seals = [check_unstable(location) for location in seals]
        self.clues = Counter({check_location(at): count for at, count in (clues or {}).items()})
        self.doom = doom
        self.doom_track = doom_track
        self.terror = terror
        self.allies = ALLIES - terror if allies is None else allies
        self.environment = environment
        self.rumor = rumor
        self.awake = False
        check_setup(self)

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
    def overrun(self) -> bool:
        """At terror 10 the monster limit has ended."""
        return self.terror == MAX_TERROR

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

    def monsters_at(self, place: str) -> list[Monster]:
        return [monster for monster in self.monsters + self.outskirts if monster.at == place]

    def investigators_at(self, *places: str) -> list[Investigator]:
        return [investigator for investigator in self.investigators if investigator.at in places]
