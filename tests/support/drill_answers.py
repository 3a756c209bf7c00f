"""Each drill's answer, worked out from the rules and from what the reader is told, with no core."""

WHITE = {"rivertown": "french-hill", "northside": "downtown", "uptown": "miskatonic-university"}
BLACK = {"rivertown": "easttown", "northside": "merchant-district", "uptown": "southside"}


class Told:
    """A question's varied values as attributes, and its dice or tokens."""

    def __init__(self, posed):
        vars(self).update(posed.values)
        self.shown = [each for _who, each in posed.shown]

    @property
    def hits(self):
        return sum(die >= 5 for roll in self.shown for die in roll)

    def total(self, skill, test=0):
        return total(skill, self.shown[test])

    def passes(self, skill, difficulty, test=0):
        return passes(skill, difficulty, self.shown[test])


def total(skill, token):
    return 0 if token == "auto-fail" else max(0, skill + token)


def passes(skill, difficulty, token):
    return token != "auto-fail" and total(skill, token) >= difficulty


def kept(number):
    return number - number // 2


def awakens(players, gates):
    return gates >= {1: 8, 2: 8, 3: 7, 4: 7, 5: 6, 6: 6}[players]


def alert(told, damage):
    return damage * (not told.exhausted and not told.passes(3, 3))


# fmt: off
ANSWERS = {
    "a-check-with-a-penalty": lambda t: max(0, t.lore + t.modifier),
    "a-check-with-a-penalty.successes": lambda t: t.hits,
    "slipping-past-a-byakhee": lambda t: max(0, t.sneak - 2),
    "sneak-three-against-a-cultist": lambda t: t.each_sneak + 2 - 3,
    "caught-then-victorious": lambda t: t.stamina - (0 if t.hits else 2),
    "horror-check-failed": lambda t: not t.hits and t.sanity <= 2,
    "fight-alone-beats-a-ghost": lambda t: max(0, t.fight_skill - 3),
    "three-successes-for-toughness-three": lambda t: t.hits >= 3,
    "unconscious-in-arkham": lambda t: kept(t.clues) if t.stamina == 1 else t.clues,
    "insane-in-the-dreamlands": lambda t: kept(t.clues),
    "three-at-one-and-one": lambda t: t.each_sanity == t.each_stamina == 1,
    "a-night-in-jail": lambda t: kept(t.ben_money),
    "two-kinds-of-upkeep-roll": lambda t: 4 - (t.loan_die <= 3),
    "two-kinds-of-upkeep-roll.blessing": lambda t: t.blessing_die != 1,
    "the-loan-will-not-go": lambda t: t.loan_die > 3 or t.money > 0,
    "interest-before-income": lambda t: t.loan_die > 3 or t.money > 0,
    "a-gate-with-four-players": lambda t: 2 if t.players >= 5 else 1,
    "five-monsters-for-three-gates": lambda t: max(t.players, 3),
    "the-same-gate-again": lambda t: 2 if t.gate_at == "woods" else 3,
    "the-seventh-gate": lambda t: t.doom == 11 or awakens(t.players, 7),
    "six-gates-are-not-enough": lambda t: awakens(t.players, 6),
    "two-ways-to-seal": lambda t: t.doom - 1,
    "one-over-the-limit": lambda t: min(t.players + 3, t.monsters + 1 + (t.players >= 5)),
    "a-sixth-monster-in-the-outskirts": lambda t: t.terror + (t.outskirts == 5),
    "surge-in-a-full-town": lambda t: (t.outskirts + 4) % (9 - t.players),
    "eight-overflows": lambda t: t.terror + t.players // (9 - t.players),
    "terror-becomes-doom": lambda t: t.doom + t.terror_rise,
    "white-and-black-arrows": lambda t: WHITE.get(t.monsters_at, "rivertown"),
    "white-and-black-arrows.black": lambda t: BLACK.get(t.monsters_at, "rivertown"),
    "fast-monsters-on-the-move": lambda t: t.at if t.at == "merchant-district" else "northside",
    "flyers-take-off": lambda t: t.at if t.at == "downtown" else "sky",
    "a-flyer-picks-its-victim": lambda t: "northside" if t.sneak + 1 < 2 else "rivertown",
    "one-attack-a-round": lambda t: t.fight_skill + 4 - 3,
    "successes-add-up": lambda t: t.hits // t.players,
    "the-survivor-needs-as-many": lambda t: t.hits % t.players,

    "a-tie-succeeds": lambda t: t.passes(t.agility + 1, 3),
    "failing-by-three": lambda t: t.passes(t.willpower, t.difficulty),
    "failing-by-three.total": lambda t: t.total(t.willpower),
    "six-against-zero-fails": lambda t: passes(5 + 1, t.difficulty, t.token),
    "failing-with-the-elder-sign": lambda t: passes(2, 4, t.elder_sign),
    "a-cultist-calls-for-another": lambda t: total(5 - 1, t.second_token),
    "help-from-near-and-far": lambda t: t.total(1 + 2 + 1 + (t.cleo_at == "hall")),
    "investigating-twice":
        lambda t: min(t.location_clues, t.passes(t.intellect, 2) + t.passes(t.intellect, 2, 1)),
    "minus-eight-against-zero": lambda t: passes(3, max(0, t.shroud - 2), t.token),
    "an-extra-clue-for-the-tester": lambda t: min(2, t.location_clues),
    "first-into-the-chapel": lambda t: t.chapel_clues + 2 * t.clue_value,
    "pooling-clues-for-the-act": lambda t: t.clues + 2 >= 4,
    "a-resigned-investigator-still-counts": lambda t: t.clues >= 2 * 2,
    "a-wide-hit-and-a-tie": lambda t: t.passes(t.combat, 3) + t.passes(t.combat, 3, 1),
    "bare-hands-then-a-revolver":
        lambda t: t.passes(t.combat, 2) + 2 * t.passes(t.combat + 1, 2, 1),
    "retaliating-from-bens-side": lambda t: 2 - t.passes(3, 3) - t.passes(3, 3, 1),
    "missing-an-evaded-enemy":
        lambda t: 2 * (t.retaliate and not (t.passes(t.agility, 3) or t.passes(t.combat, 3, 1))),
    "multiply-before-the-bonus": lambda t: t.damage_to_enemy >= 3 * 2 + 1,
    "failing-to-evade-an-exhausted-enemy": lambda t: alert(t, 2),
    "alert-needs-a-ready-enemy-in-2026": lambda t: alert(t, 1),
    "an-exhausted-enemy-holds-back": lambda t: 0 if t.exhausted else 2,
    "a-two-action-ability-while-engaged": lambda t: 0 if t.exhausted else 1,
    "three-attacks-before-it-exhausts": lambda t: 2 * t.enemy_damage,
    "a-massive-enemy-stays-behind": lambda t: 0 if t.exhausted else t.enemy_damage,
    "retaliate-alert-and-the-enemy-phase":
        lambda t: (not t.passes(t.combat, 3)) + 2 * (not t.passes(t.agility, 3, 1)),
    "a-swarm-attacks-three-times": lambda t: 1 + t.swarming,
    "a-hunter-closes-in": lambda t: {"tower": "hall", "chapel": "chapel"}[t.ben_at],
    "prey-against-distance":
        lambda t: "chapel" if t.ben_at == "chapel" and t.ben_willpower < 5 else "garden",
    "prey-then-the-lead": lambda t: "Ben" if t.ben_willpower < 2 else "Cleo",
    "the-ghoul-priest-arrives": lambda t: 2 * (t.enemy_at == "garden" and not t.exhausted),
    "doom-on-an-enemy-counts": lambda t: 3 + 1 + t.enemy_doom >= 5,
    "doom-then-encounters": lambda t: 1 if t.doom + 1 >= 3 else t.doom + 2,
    "doom-that-does-not-wait": lambda t: t.doom + 1 >= 5,
    "two-doomed-enemies": lambda t: t.doom + 1 >= 3,
    "the-last-card-and-the-next": lambda t: 1 if t.deck_cards < 2 else 0,
    "nine-cards-until-upkeep": lambda t: max(0, t.held + 2 - 8),
    "healing-more-than-there-is": lambda t: max(0, t.horror - 3),
    "ada-is-defeated": lambda t: t.damage + 1 >= 7,
    "losing-a-health-bonus": lambda t: t.damage >= 7,
    "everyone-earns-it-all": lambda t: 2 + 3 + t.bonus_experience,
    "one-location-of-three-scores": lambda t: 1 + (not t.chapel_clues) + t.crypt_revealed,
    "one-trauma-too-many": lambda t: t.mental_trauma + 1 >= 5,
    "spending-experience": lambda t: t.experience - 2 - 3,
}
