"""Practice cards for skill tests."""

from fractions import Fraction

from arkham_rules_core.card_game.effects.gains import gain_resources
from arkham_rules_core.card_game.effects.harm import deal
from arkham_rules_core.card_game.effects.modifiers import (
    fail_automatically,
    modify_difficulty,
    modify_skill,
    succeed_automatically,
)
from arkham_rules_core.card_game.procedures.decks.player_deck import draw_cards
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import skill_test
from arkham_rules_core.card_game.state.abilities import Ability
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.tokens import TokenEffect
from arkham_rules_core.language.messages import _


def _testing(game: Game, you: Investigator) -> bool:
    return game.test is not None and game.test.investigator is you


def _investigating(game: Game, you: Investigator) -> bool:
    return game.test is not None and _testing(game, you) and bool(game.test.investigating)


def _drew_a_skull(game: Game, you: Investigator) -> bool:
    return game.test is not None and _testing(game, you) and "skull" in game.test.tokens


def steady_nerves() -> Card:
    text = _("Maximum 1 per test. If the test succeeds, draw 1 card.")
    icons = ["willpower", "willpower"]
    return Card(
        "steady-nerves", "skill", icons=icons, text=text, on_success=draw_cards, max_per_test=1
    )


def sharp_glance() -> Card:
    text = _("If this investigation succeeds, it discovers 1 more clue.")
    return Card("sharp-glance", "skill", icons=["intellect"], text=text, extra_clues=1)


def quick_study() -> Card:
    text = _("If the test succeeds, draw 1 card.")
    return Card("quick-study", "skill", icons=["intellect"], text=text, on_success=draw_cards)


def heavy_blow() -> Card:
    text = _("If this attack succeeds, it deals 1 more damage.")
    return Card("heavy-blow", "skill", icons=["combat"], text=text, extra_damage=1)


def wild_guess() -> Card:
    return Card("wild-guess", "skill", icons=["wild"])


def iron_bar() -> Card:
    return Card("iron-bar", "asset", cost=2, slots=["hand"], icons=["combat", "combat", "agility"])


def loyal_dog() -> Card:
    return Card("loyal-dog", "asset", cost=2, slots=["ally"], traits=["ally"], health=2, sanity=1)


def locked_box() -> Card:
    return Card("locked-box", "asset")


def notebook() -> Card:
    text = _("Free ability: pay 1 resource for +1 in your test.")
    boost = Ability("window", lambda game, you: modify_skill(game, +1), condition=_testing, cost=1)
    return Card("notebook", "asset", icons=["intellect"], text=text, abilities=[boost])


def oil_lamp() -> Card:
    text = _("Forced: when you investigate, the shroud is lowered by 2.")
    ability = Ability(
        "test-begins",
        lambda game, you: modify_difficulty(game, -2),
        condition=_investigating,
        forced=True,
    )
    return Card("oil-lamp", "asset", text=text, abilities=[ability])


def bone_dice() -> Card:
    text = _("Forced: if a skull is revealed in your test, gain 1 resource.")
    ability = Ability("tokens-resolved", gain_resources, condition=_drew_a_skull, forced=True)
    return Card("bone-dice", "asset", text=text, abilities=[ability])


def press_card() -> Card:
    text = _("Reaction: after you succeed at a test, gain 1 resource.")
    ability = Ability("succeeded", gain_resources, condition=_testing)
    return Card("press-card", "asset", text=text, abilities=[ability])


def cracked_mirror() -> Card:
    text = _("Forced: your tests fail automatically.")
    ability = Ability(
        "test-begins", lambda game, you: fail_automatically(game), condition=_testing, forced=True
    )
    return Card("cracked-mirror", "asset", text=text, abilities=[ability])


def heavy_coat() -> Card:
    text = _("Forced: in your tests, your skill is halved.")
    ability = Ability(
        "test-begins",
        lambda game, you: modify_skill(game, times=Fraction(1, 2)),
        condition=_testing,
        forced=True,
    )
    return Card("heavy-coat", "asset", text=text, abilities=[ability])


def close_shave() -> Card:
    text = _("Fast. Play when you would fail a test: +2 to your skill.")
    ability = Ability("would-fail", lambda game, you: modify_skill(game, +2), condition=_testing)
    return Card("close-shave", "event", text=text, abilities=[ability])


def sure_thing() -> Card:
    text = _("Fast. Your test succeeds automatically.")
    ability = Ability("window", lambda game, you: succeed_automatically(game), condition=_testing)
    return Card("sure-thing", "event", text=text, abilities=[ability])


def sudden_doubt() -> Card:
    text = _("Fast. Test willpower against difficulty 2.")
    ability = Ability("window", lambda game, you: skill_test(game, you, "willpower", 2))
    return Card("sudden-doubt", "event", text=text, abilities=[ability])


WOUNDING_SYMBOL = TokenEffect(
    -2, text=_("Take 1 damage."), effect=lambda game, you: deal(game, you, damage=1)
)
