"""The combat calculator's controls: who meets which monster, in which game."""

from ...board_game import Card, Game, Investigator, Table, printed
from ...board_game.odds import LIMITS
from ...board_game.procedures.monster_texts import SPECIAL_DAMAGE
from ...board_game.state.ancient_ones import ANCIENT_ONES
from ...board_game.state.modifiers import MANIACS_RAGE_AT
from ...board_game.state.monsters import MARKERS
from ...board_game.state.readings import SPECIAL_DAMAGE_ON_EVADE
from ...diagrams.markup import Markup
from ...messages import Value, _, say
from ..panel import Panel
from .form import Numbers, blessing_or_curse, fold, named

_SKILLS = {"fight": 3, "will": 3, "sneak": 3}
_OTHER_SKILL = {"dark-pharaoh": {"lore": 3}, "black-man": {"luck": 3}}
_WEAPONS = (1, 2)


class Meeting:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._numbers = panel, Numbers(panel)
        monsters = sorted(MARKERS, key=panel.words.text)
        self.monster = panel.pick("monster", named("monster"), monsters, "byakhee")
        self.game = self._game()
        self.controls: list[Markup] = [panel.controls(say(_("What you face")))]

        pick = self._numbers.pick
        skills = _SKILLS | _OTHER_SKILL.get(self.monster, {})
        self.skills = {name: pick(name, named(name), range(13), skills[name]) for name in skills}
        self.sanity = pick("sanity", named("sanity"), range(1, 11), 5)
        self.stamina = pick("stamina", named("stamina"), range(1, 11), 5)
        self.clues = pick("clues", say(_("Clues to spend")), range(11), 0)
        self.weapons = [self._weapon(number) for number in _WEAPONS]
        self.controls.append(panel.controls(say(_("Your investigator"))))

        self._card = blessing_or_curse(panel)
        self._rerolls = pick("rerolls", say(_("Rerolls")), LIMITS["rerolls"][:3], 0)
        label = _("Skill card ({skill}): each Clue buys two dice")
        self._skill_cards = [
            name for name in skills if panel.switch(f"{name}-card", say(label, skill=name))
        ]
        self.controls.append(fold(panel, "cards", say(_("Blessing, Curse, rerolls, Skill cards"))))

    def investigator(self) -> Investigator:
        """Raises `OddsError` if a number is over its limit."""
        self._numbers.check()
        cards = [Card("reroll", "skill", rerolls=True)] * self._rerolls
        cards += [Card("skill-card", "skill", clue_die=name) for name in self._skill_cards]
        cards += [
            Card("weapon", "unique-item", magical=bonus)
            if magical
            else Card("weapon", "common-item", physical=bonus)
            for bonus, magical in self.weapons
            if bonus
        ]
        investigator = Investigator(
            "investigator",
            at="rivertown",
            sanity=self.sanity,
            stamina=self.stamina,
            clues=self.clues,
            cards=cards,
            blessed=self._card == "blessing",
            cursed=self._card == "curse",
        )
        for name, value in self.skills.items():
            setattr(investigator, name, value)
        return investigator

    def _weapon(self, number: int) -> tuple[int, bool]:
        label = say(_("Bonus of weapon {number}"), number=number)
        bonus = self._numbers.pick(f"weapon-{number}", label, range(11), 0)
        magical = say(_("Weapon {number} is Magical"), number=number)
        return bonus, bool(bonus) and self._panel.switch(f"weapon-{number}-magical", magical)

    def _game(self) -> Game:
        """Asks only about what can change this monster."""
        panel, point = self._panel, SPECIAL_DAMAGE_ON_EVADE
        options: dict[str | None, Value] = {None: say(_("Leave it out"))}
        options |= {name: name for name in ANCIENT_ONES}
        ancient_one = panel.pick("ancient-one", named("ancient-one"), options, None)
        raging = self.monster == "maniac" and panel.switch(
            "high-terror", say(_("The terror level is {level} or more"), level=MANIACS_RAGE_AT)
        )
        dark = self.monster == "haunter-of-the-dark" and panel.switch(
            "blackest-night", say(_("In play: {card}"), card="blackest-night")
        )
        readings = {}
        if self.monster in SPECIAL_DAMAGE:
            wordings = {id: say(text) for id, text in point.readings.items()}
            label = say(_("A point with no official answer"))
            readings[point.name] = panel.pick(point.name, label, wordings, point.default)
        return Game(
            players=1,
            ancient_one=ancient_one,
            terror=MANIACS_RAGE_AT * raging,
            environment=printed.BLACKEST_NIGHT if dark else None,
            table=Table(readings=readings),
        )
