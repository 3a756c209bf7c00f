"""One investigator against one monster, as the numbers that the odds need."""

from typing import Any

from arkham_rules_core.board_game.effects.checks import pool
from arkham_rules_core.board_game.effects.harm import protection
from arkham_rules_core.board_game.procedures.combat.monster_texts import SPECIAL_DAMAGE
from arkham_rules_core.board_game.procedures.combat.weapons import best_bonus, bonus_against
from arkham_rules_core.board_game.state.cards import DEPUTYS_REVOLVER, Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.modifiers import modified
from arkham_rules_core.board_game.state.monsters import WITH_A_NUMBER, Marker
from arkham_rules_core.board_game.state.readings import SPECIAL_DAMAGE_ON_EVADE
from arkham_rules_core.board_game.state.skills import SPECIAL_CHECKS
from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.messages import _

from .checks import Check, one_success_in
from .sizes import check_size

_OTHER_SKILLS = {"dark-pharaoh": ["lore"], "black-man": ["luck"]}
_IN_COMBAT = [name for name in Marker._fields if name not in ("copies", "movement", "symbol")]


class Matchup:
    def __init__(self, investigator: Investigator, monster: str | Marker, game: Game):
        self.investigator, self.game = investigator, game
        if isinstance(monster, Marker):
            self.name, self.marker = "", modified(game, "", monster)
        else:
            self.name, self.marker = monster, game.marker(monster)
        self.rerolls = sum(card.rerolls for card in investigator.ready)
        self._check_sizes()
        self.ancient_one = game.ancient_one
        self.special = self.name in SPECIAL_DAMAGE
        point = SPECIAL_DAMAGE_ON_EVADE
        self.readings = {point.name: game.table.reading(point)} if self.special else {}
        self.special_on_evade = self.readings.get(point.name) == "applies"
        self.evade = self.check("evade", self.marker.awareness)
        self.attacks = self._attacks()
        """The Combat check after the Elder Thing has taken no weapon, one, two and so on."""

    def assumed(self) -> dict[str, Any]:
        """What the odds rest on, as plain data."""
        you, environment = self.investigator, self.game.environment
        skills = ["fight", "will", "sneak", *_OTHER_SKILLS.get(self.name, [])]
        numbers = [*skills, "sanity", "stamina", "clues", "blessed", "cursed"]
        return {
            "ancient_one": self.ancient_one,
            "terror": self.game.terror,
            "environment": environment.name if environment else None,
            "readings": self.readings,
            "monster": {name: getattr(self.marker, name) for name in _IN_COMBAT},
            "investigator": {name: getattr(you, name) for name in numbers},
            "rerolls": self.rerolls,
            "weapons": [self._bonus(card) for card in you.cards if card.is_weapon],
        }

    def check(
        self, check: str, modifier: int, successes: int = 1, skill: str | None = None
    ) -> Check:
        investigator, skill = self.investigator, skill or SPECIAL_CHECKS.get(check, check)
        check_size("dice", dice := pool(investigator, check, modifier, skill))
        per_clue = 1 + sum(card.clue_die == skill for card in investigator.cards)
        check_size("dice_per_clue", per_clue)
        sides = one_success_in(investigator.blessed, investigator.cursed)
        return Check(max(dice, 0), successes, per_clue, sides)

    def loss(self, trait: str, amount: int) -> int:
        return max(0, amount - len(protection(self.investigator, trait)))

    def number_of(self, ability: str) -> int:
        return WITH_A_NUMBER[ability] if ability in self.marker.abilities else 0

    def _bonus(self, card: Card) -> int:
        ready = card in self.investigator.ready
        return bonus_against(card, self.marker.abilities)[0] if ready else 0

    def _attacks(self) -> list[Check]:
        weapons = sorted((c for c in self.investigator.cards if c.is_weapon), key=self._bonus)
        takeable = [card for card in weapons if card.name != DEPUTYS_REVOLVER.name]
        skill = "lore" if self.name == "dark-pharaoh" else "fight"
        attacks = []
        for taken in range(1 + len(takeable) if self.name == "elder-thing" else 1):
            held = [card for card in weapons if card not in takeable[:taken]]
            best = best_bonus(held, self._bonus)
            modifier = (self.marker.combat_rating or 0) + best
            attacks.append(self.check("combat", modifier, self.marker.toughness, skill))
        return attacks

    def _check_sizes(self) -> None:
        investigator = self.investigator
        for name in ("sanity", "stamina", "clues"):
            check_size(name, getattr(investigator, name))
        check_size("rerolls", self.rerolls)
        check_size("toughness", self.marker.toughness)
        check_size("damage", self.marker.horror_damage)
        check_size("damage", self.marker.combat_damage)
        check_size("weapons", sum(card.is_weapon for card in investigator.cards))
        for card in investigator.cards:
            more = (card.exhausts, card.discards, card.rerolls, card.reduces, card.clue_die)
            if card.is_spell or (card.is_weapon and (any(more) or card.bonus)):
                reason = _("{card}: the odds cover no Spell, and only weapons with a plain bonus.")
                raise OddsError(reason, card=card)
