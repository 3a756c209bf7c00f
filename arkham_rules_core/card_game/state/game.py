"""The whole table at one moment."""

from collections.abc import Mapping, Sequence

from ...names import known
from ...referee import Referee
from ...table import Table
from .cards import Card
from .current_test import SkillTest
from .enemies import Enemy
from .investigators import Investigator
from .locations import Location, Map
from .readings import ALOOF_AND_MASSIVE, OPEN_POINTS
from .setup import finish_setup
from .tokens import SYMBOLS, Token, TokenEffect, as_effect, fill_bag


class Game(Referee):
    """A situation in the card game, under the classic rules. Pass only what matters.

    The first investigator is the lead. A location that a connection names need not be listed.
    `blocked` holds the connections that a card closes to enemies.
    `bag` takes tokens, or "easy", "standard", "hard" or "expert" for the first core set's bags.
    `symbols` is the scenario reference card: `{"skull": -1}`.
    """

    id = "card-game"
    open_points = OPEN_POINTS

    def __init__(
        self,
        *,
        investigators: Sequence[Investigator],
        enemies: Sequence[Enemy] = (),
        locations: Sequence[Location] = (),
        connections: Sequence[Sequence[str]] = (),
        one_way: Sequence[Sequence[str]] = (),
        blocked: Sequence[Sequence[str]] = (),
        bag: str | Sequence[Token] = "standard",
        symbols: Mapping[str, int | TokenEffect] | None = None,
        table: Table | None = None,
    ) -> None:
        super().__init__(table)
        self.investigators = list(investigators)
        self.enemies = list(enemies)
        self.map = Map(locations, connections, one_way, blocked)
        self.bag = fill_bag(bag)
        self.symbols = {
            known("symbol", symbol, SYMBOLS): as_effect(effect)
            for symbol, effect in (symbols or {}).items()
        }
        self.encounter_discard: list[Enemy] = []
        self.removed: list[Card] = []
        self.test: SkillTest | None = None
        self.last_test: SkillTest | None = None
        self.waiting_tests: list[SkillTest] = []
        self.action_in_progress = False
        self.lead = self.investigators[0].name if investigators else ""
        finish_setup(self)

    @property
    def player_order(self) -> list[Investigator]:
        """Those still in the scenario, from the lead investigator round the table."""
        seat = [each.name for each in self.investigators].index(self.lead)
        seated = self.investigators[seat:] + self.investigators[:seat]
        return [each for each in seated if not each.eliminated]

    def investigators_at(self, location: str) -> list[Investigator]:
        return [each for each in self.player_order if each.at == location]

    def enemies_at(self, location: str) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.at == location]

    def engaged(self, enemy: Enemy) -> list[Investigator]:
        """Whom an enemy is engaged with. Only a massive one can have several."""
        if not enemy.massive:
            return [each for each in self.investigators if each.name == enemy.engaged_with]
        keeps_apart = enemy.aloof and self.table.reading(ALOOF_AND_MASSIVE) == "unengaged"
        return [] if enemy.exhausted or keeps_apart else self.investigators_at(enemy.at)

    def enemies_engaged_with(self, investigator: Investigator) -> list[Enemy]:
        return [enemy for enemy in self.enemies if investigator in self.engaged(enemy)]

    def tokens_in_use(self, token: Token) -> int:
        """Those in the bag, sealed on cards, or drawn for the test in progress."""
        sealed = [each for who in self.investigators for card in who.assets for each in card.sealed]
        return (self.bag + sealed + (self.test.tokens if self.test else [])).count(token)
