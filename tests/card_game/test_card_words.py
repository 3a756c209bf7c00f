"""What the rules on a card's words say beyond their published scenarios."""

from arkham_rules_core.card_game import (
    Card,
    Enemy,
    Game,
    Investigator,
    Modifier,
    lasting,
    move_harm,
    play,
    practice,
)


def test_a_lasting_effect_stays_when_its_card_becomes_immune():
    withering, prowler = practice.withering(), Enemy("prowler", engaged_with="Ada", health=3)
    ada = Investigator("Ada", resources=1, hand=[withering])
    game = Game(investigators=[ada], enemies=[prowler])
    play(game, ada, withering)
    lasting(game, prowler, Modifier("immune-to-player-cards"), until="round")
    assert game.value(prowler, "immune-to-player-cards")
    assert game.health_of(prowler) == 2


def test_a_constant_ability_does_not_touch_an_immune_card():
    weaken = Modifier("fight", -1, on=lambda game, you, card: isinstance(card, Enemy))
    immune = Modifier("immune-to-player-cards", on="this")
    prowler = Enemy("prowler", engaged_with="Ada", fight=3)
    gargoyle = Enemy("gargoyle", engaged_with="Ada", fight=3, modifiers=[immune])
    ada = Investigator("Ada", assets=[Card("locked-box", "asset", modifiers=[weaken])])
    game = Game(investigators=[ada], enemies=[prowler, gargoyle])
    assert (game.value(prowler, "fight"), game.value(gargoyle, "fight")) == (2, 3)


def test_only_what_is_there_is_moved_and_it_can_defeat_an_investigator():
    dog = Card("loyal-dog", "asset", health=3, damage=1)
    ada = Investigator("Ada", health=7, damage=6, assets=[dog])
    game = Game(investigators=[ada, Investigator("Ben")])
    move_harm(game, dog, ada, damage=2)
    assert [step["card"] for step in game.steps if step.rule == "moving-damage"] == ["Ada"]
    assert (ada.damage, ada.eliminated) == (7, True)


def test_every_class_of_a_card_counts_but_a_weakness_has_none():
    cause = practice.common_cause()
    assets = [
        Card("iron-bar", "asset", card_class="guardian", other_classes=["rogue"]),
        Card("locked-box", "asset", card_class="mystic", weakness=True),
    ]
    ada = Investigator("Ada", hand=[cause], assets=assets)
    play(Game(investigators=[ada]), ada, cause)
    assert ada.resources == 2
