"""The whole table at one moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.facts import Piece
from arkham_rules_core.engine.readings import OpenPoint
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.engine.table import Table
from arkham_rules_core.language.names import known, known_if_given

from .abilities import Event, LimitUse
from .cards import Card, Drawable, Printed
from .current_test import SkillTest
from .enemies import Enemy
from .investigators import Investigator
from .locations import Location, Map
from .readings import ALOOF_AND_MASSIVE, OPEN_POINTS, RULESET, SETTLED_IN_2026
from .setup import finish_setup
from .story import Act, Agenda
from .tokens import Face, Token, as_effect, face_in_use, fill_bag, level_of

PHASES = ("mythos-phase", "investigation-phase", "enemy-phase", "upkeep-phase")


@dataclass
class Progress:
    """How far the current phase has come."""

    waiting: list[Investigator] = field(default_factory=list)
    """Those who have yet to take their turn, or their enemies' attacks."""
    acted: bool = False
    massive_seats: dict[Enemy, Investigator | None] | None = None
    """Before whose attacks each massive enemy makes its own."""


@checked
class Game(Referee):
    """A situation in the card game. Pass only what matters.

    `ruleset` is "classic" or "2026". The first investigator is the lead.
    A location that a connection names need not be listed.
    `blocked` holds the connections that a card closes to enemies.
    `bag` takes tokens, or "easy", "standard", "hard" or "expert" for the first core set's bags.
    `symbols` is the scenario reference card: `{"skull": -1}`. `hard_symbols` is its other face.
    `difficulty` picks the face, where `bag` does not name one of those four levels.
    With no `phase`, an action is taken to happen in its investigator's turn.
    """

    id = "card-game"
    open_points = OPEN_POINTS
    investigator_class = Investigator

    def __init__(
        self,
        *,
        investigators: Sequence[Investigator],
        ruleset: str | None = None,
        campaign: bool = False,
        phase: str | None = None,
        enemies: Sequence[Enemy] = (),
        locations: Sequence[Location] = (),
        connections: Sequence[Sequence[str]] = (),
        one_way: Sequence[Sequence[str]] = (),
        blocked: Sequence[Sequence[str]] = (),
        bag: str | Sequence[Token] | None = None,
        difficulty: str | None = None,
        symbols: Face | None = None,
        hard_symbols: Face | None = None,
        acts: Sequence[Act] = (),
        agendas: Sequence[Agenda] = (),
        encounter_deck: Sequence[Drawable] = (),
        encounter_discard: Sequence[Drawable] = (),
        victory_display: Sequence[Printed] = (),
        set_aside: Sequence[Drawable] = (),
        table: Table | None = None,
    ) -> None:
        super().__init__(table)
        self.ruleset = self.table.reading(
            RULESET, own=known_if_given("ruleset", ruleset, RULESET.readings)
        )
        self.campaign = campaign
        self.investigators = list(investigators)
        self.lead = self.investigators[0].name if investigators else ""
        self.enemies = list(enemies)
        self.map = Map(locations, connections, one_way, blocked)
        self.difficulty = level_of(bag, difficulty)
        self.bag = fill_bag(str(self.difficulty) if bag is None else bag)
        face = face_in_use(self.difficulty, symbols, hard_symbols)
        self.symbols = {symbol: as_effect(effect) for symbol, effect in (face or {}).items()}
        self.has_reference_card = face is not None
        self.made_up_bag = all(each is None for each in (bag, difficulty, symbols, hard_symbols))
        """The situation says nothing of the bag, so its symbols need no values."""
        self.acts = list(acts)
        self.agendas = list(agendas)
        self.encounter_deck = list(encounter_deck)
        self.encounter_discard = list(encounter_discard)
        self.victory_display = list(victory_display)
        self.set_aside = list(set_aside)
        self.limbo: list[Drawable] = []
        """Cards that are being played or resolved, and are in no other place."""
        self.removed: list[Printed] = []

        self.round = 0
        self.phase = known_if_given("phase", phase, PHASES)
        self.progress = Progress()
        self.active: Investigator | None = None
        """Whose turn it is."""
        self.action_in_progress = False
        self.as_if_at: str | None = None
        self.in_peril: Investigator | None = None
        self.test: SkillTest | None = None
        self.last_test: SkillTest | None = None
        self.waiting_tests: list[SkillTest] = []
        self.events: list[Event] = []
        """Those under way, the latest last."""
        self.sources: list[Printed] = []
        """The cards whose abilities are resolving, the latest last."""
        self.setting_up = False
        """The scenario's own setup is under way, so nobody may react."""
        self.answering = 0
        """How many of those are answering an event."""
        self.held_back: list[list[Event] | None] = []
        """For each effect under way, the events whose "after" waits until it is complete."""
        self.limits_used: list[LimitUse] = []

        self.over = False
        self.resolution: int | None = None
        self.won: bool | None = None
        """For a standalone game that is over."""
        self.campaign_log: list[str] = []
        self.remembered: list[str] = []
        self.rewarded = False
        finish_setup(self)
        self.adopt(self.pieces())

    def __repr__(self) -> str:
        figures: list[Investigator | Enemy] = [*self.investigators, *self.enemies]
        places = ", ".join(f"{each.name} at {each.at}" for each in figures)
        return f"<Card game, {self.ruleset} rules, round {self.round}: {places}>"

    def pieces(self) -> Iterator[Piece]:
        yield from self.investigators
        on_the_table: list[Printed]
        on_the_table = [*self.enemies, *self.map.locations.values(), *self.acts, *self.agendas]
        on_the_table += [card for who in self.investigators for zone in who.zones for card in zone]
        yield from on_the_table
        for card in [*self.investigators, *on_the_table]:
            yield from card.attachments
        for enemy in self.enemies:
            yield from enemy.swarm
        yield from (*self.encounter_deck, *self.encounter_discard, *self.victory_display)
        yield from (*self.set_aside, *self.limbo, *self.removed)

    def reading(self, point: OpenPoint) -> str:
        """The 2026 rules settle some points that the classic rules leave open."""
        settled = SETTLED_IN_2026.get(point.name) if self.ruleset == "2026" else None
        return settled or self.table.reading(point)

    @property
    def event(self) -> Event:
        if not self.events:
            raise ValueError("No event is under way. Call this from an ability that answers one.")
        return self.events[-1]

    @property
    def source(self) -> Printed:
        if not self.sources:
            raise ValueError("No ability is resolving. Call this from a card's own function.")
        return self.sources[-1]

    @property
    def act(self) -> Act | None:
        return self.acts[0] if self.acts else None

    @property
    def agenda(self) -> Agenda | None:
        return self.agendas[0] if self.agendas else None

    @property
    def player_order(self) -> list[Investigator]:
        """Those still in the scenario, from the lead investigator round the table."""
        seat = [each.name for each in self.investigators].index(self.lead)
        seated = self.investigators[seat:] + self.investigators[:seat]
        return [each for each in seated if not each.eliminated]

    @property
    def in_play(self) -> list[Printed]:
        cards: list[Printed] = [*self.acts[:1], *self.agendas[:1], *self.map.locations.values()]
        cards += self.enemies
        for investigator in self.player_order:
            cards += [investigator, *investigator.assets, *investigator.threats]
        return cards + [each for card in cards for each in card.attachments]

    @property
    def doom_in_play(self) -> int:
        return sum(card.doom for card in self.in_play)

    def printed_value(self, number: int, per_investigator: bool) -> int:
        """Eliminated investigators still count."""
        return number * len(self.investigators) if per_investigator else number

    def health_of(self, enemy: Enemy) -> int:
        return max(0, self.printed_value(enemy.health, enemy.per_investigator) + enemy.health_bonus)

    def named(self, name: str) -> Investigator:
        seated = {each.name: each for each in self.investigators}
        return seated[known("investigator", name, seated)]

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

    def is_encounter_card(self, card: Printed) -> bool:
        """Any scenario card in the classic rules. Only an enemy or a treachery in 2026."""
        if isinstance(card, Enemy) or (isinstance(card, Card) and card.kind == "treachery"):
            return True
        return self.ruleset == "classic" and self.is_scenario_card(card)

    def is_scenario_card(self, card: Printed) -> bool:
        if isinstance(card, Card):
            return card.kind == "treachery"
        return not isinstance(card, Investigator)

    def tokens_in_use(self, token: Token) -> int:
        """Those in the bag, sealed on cards, or drawn for the test in progress."""
        sealed = [each for who in self.investigators for card in who.assets for each in card.sealed]
        return (self.bag + sealed + (self.test.tokens if self.test else [])).count(token)
