"""Deck keywords and campaign changes, in the cases that no page shows."""

import pytest

from arkham_rules_core import card_game as cg
from arkham_rules_core.card_game import Card, Game, IllegalMove, Investigator, Modifier, practice

both_rulesets = pytest.mark.parametrize("ruleset", ["classic", "2026"])


def campaign(*investigators, **situation):
    return Game(investigators=investigators, campaign=True, **situation)


@both_rulesets
@pytest.mark.parametrize(
    "effect",
    [
        lambda game, card: cg.discard_from_play(game, card),
        lambda game, card: cg.exile(game, card),
        lambda game, card: cg.add_to_hand(game, game.named("Ada"), card),
        lambda game, card: cg.shuffle_into_deck(game, game.named("Ada"), card),
        lambda game, card: cg.take_control(game, game.named("Ben"), card),
        lambda game, card: cg.attach(game, card, game.named("Ada").assets[1]),
    ],
)
def test_no_effect_moves_a_permanent_card(ruleset, effect):
    skin = Card("thick-skin", "asset", permanent=True)
    ada = Investigator("Ada", assets=[skin, practice.penknife()], deck=[practice.gauze()])
    game = campaign(ada, Investigator("Ben"), ruleset=ruleset)
    effect(game, skin)
    assert skin in ada.assets
    assert [step.rule for step in game.steps] == ["permanent"]


def test_a_permanent_card_leaves_with_an_eliminated_owner():
    skin = Card("thick-skin", "asset", permanent=True)
    game = campaign(ada := Investigator("Ada", assets=[skin]), Investigator("Ben"))
    cg.defeat(game, ada)
    assert skin in game.removed


@pytest.mark.parametrize(("ruleset", "willpower"), [("classic", 4), ("2026", 3)])
def test_only_the_2026_rules_let_a_permanent_card_be_blank(ruleset, willpower):
    skin = Card("thick-skin", "asset", permanent=True, bonus={"willpower": 1})
    blanker = Card(
        "cobwebs", "treachery", modifiers=[Modifier("blank", on=lambda g, y, c: c is skin)]
    )
    campaign(ada := Investigator("Ada", assets=[skin], threats=[blanker]), ruleset=ruleset)
    assert ada.value("willpower") == willpower


def test_a_signature_card_never_changes_hands():
    own, hat = Card("notebook", "asset", signature=True), Card("felt-hat", "asset")
    ada, ben = Investigator("Ada", assets=[own, hat]), Investigator("Ben")
    game = campaign(ada, ben)
    cg.take_control(game, ben, own)
    assert own in ada.assets
    cg.attach(game, own, hat)
    cg.take_control(game, ben, hat)
    assert (ada.discard, hat.attachments) == ([own], [])


@both_rulesets
def test_a_signature_card_is_not_attached_to_a_teammates_card(ruleset):
    own, hat = Card("notebook", "asset", signature=True), Card("felt-hat", "asset")
    ada = Investigator("Ada", assets=[own])
    game = campaign(ada, Investigator("Ben", assets=[hat]), ruleset=ruleset)
    cg.attach(game, own, hat)
    assert (ada.assets, hat.attachments) == ([own], [])


@pytest.mark.parametrize(("ruleset", "controller"), [("classic", "Ben"), ("2026", "Ada")])
def test_a_signature_card_does_not_follow_its_host_onto_a_teammates_card(ruleset, controller):
    own, hat = Card("notebook", "asset", signature=True), Card("felt-hat", "asset")
    ada, ben = (
        Investigator("Ada", assets=[own, hat]),
        Investigator("Ben", assets=[practice.penknife()]),
    )
    game = campaign(ada, ben, ruleset=ruleset)
    cg.attach(game, own, hat)
    cg.attach(game, hat, ben.assets[0])
    assert (ada.discard, game.controller(hat).name) == ([own], controller)


def test_cards_left_in_hand_do_not_make_a_deck_short():
    game = campaign(ada := Investigator("Ada", deck_size=1, hand=[practice.penknife()]))
    cg.reach_resolution(game, 1)
    with pytest.raises(IllegalMove, match="Gather"):
        cg.buy_card(game, ada, practice.gauze())


def test_a_later_myriad_copy_is_paid_for():
    chalk = [Card("chalk-mark", "asset", level=2, myriad=True) for _copy in range(2)]
    ada = Investigator("Ada", experience=5, deck=[chalk[0], knife := practice.penknife()])
    cg.buy_card(campaign(ada), ada, chalk[1], replacing=knife)
    assert ada.experience == 3


@pytest.mark.parametrize(("copies", "left", "level"), [(1, 5, 0), (2, 3, 2)])
def test_a_sheet_is_wiped_only_with_its_last_copy(copies, left, level):
    sheet = {"keen-edge": 3}
    knives = [Card("penknife", "asset", customizable=sheet, marked=sheet) for _ in range(copies)]
    game = campaign(ada := Investigator("Ada", experience=5, deck_size=copies, deck=list(knives)))
    cg.exile(game, knives[0])
    cg.buy_card(game, ada, knives[0])
    assert (ada.experience, knives[0].level) == (left, level)


def test_a_refused_mark_changes_nothing():
    knife = Card("penknife", "asset", customizable={"keen-edge": 3})
    game = campaign(ada := Investigator("Ada", experience=2, deck=[knife]))
    with pytest.raises(IllegalMove):
        cg.customize(game, ada, knife, "keen-edge", 3)
    assert (ada.experience, knife.level, knife.marked) == (2, 0, {})


def test_nobody_pays_for_a_side_story_that_one_cannot_afford():
    game = campaign(ada := Investigator("Ada", experience=2), Investigator("Ben", experience=1))
    with pytest.raises(IllegalMove):
        cg.take_side_story(game, "the-last-toll", cost=2)
    assert (ada.experience, game.side_stories) == (2, [])


def test_a_killed_investigator_cannot_come_back():
    game = campaign(ada := Investigator("Ada", health=1), Investigator("Ben"))
    cg.reach_resolution(game, 1)
    cg.suffer_trauma(game, ada, "physical-trauma")
    cg.leave_campaign(game, ada)
    with pytest.raises(IllegalMove, match="out of the campaign"):
        cg.join_campaign(game, ada)
