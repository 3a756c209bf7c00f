"""Practice cards for timing, and for the words of a card's text."""

from functools import partial

from arkham_rules_core.card_game.effects.enemy_harm import damage_enemy
from arkham_rules_core.card_game.effects.gains import gain_resources, lose_resources
from arkham_rules_core.card_game.effects.harm import deal, heal, prevent
from arkham_rules_core.card_game.effects.lasting import boost
from arkham_rules_core.card_game.effects.wording import cancel, ignore, instead, then
from arkham_rules_core.card_game.procedures.decks.player_deck import draw_cards
from arkham_rules_core.card_game.state.abilities import Ability, Effect, Limit
from arkham_rules_core.card_game.state.cards import Card, Printed
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.language.messages import _


def _asset(name: str, text: str, ability: Ability) -> Card:
    return Card(name, "asset", cost=1, text=text, abilities=[ability])


def _event(name: str, text: str, ability: Ability) -> Card:
    return Card(name, "event", cost=1, text=text, abilities=[ability])


def _bite_back(game: Game, you: Investigator) -> None:
    if isinstance(enemy := game.event.subject, Enemy) and enemy in game.enemies:
        damage_enemy(game, enemy, 1, by=you)


def thorn_charm() -> Card:
    text = _("Reaction: when an enemy attacks you, deal 1 damage to it.")
    return _asset("thorn-charm", text, Ability("enemy-attacks", _bite_back, timing="when"))


def wanted_poster() -> Card:
    text = _("Reaction: after you defeat an enemy, gain 1 resource.")
    return _asset("wanted-poster", text, Ability("enemy-defeated", gain_resources))


def pocket_watch() -> Card:
    text = _("Forced: at the end of your turn, gain 1 resource.")
    ability = Ability("turn-ends", gain_resources, timing="at", forced=True)
    return _asset("pocket-watch", text, ability)


def insurance() -> Card:
    text = _("Reaction: after you are dealt damage or horror, gain 1 resource.")
    return _asset("insurance", text, Ability("harm", gain_resources))


def hip_flask() -> Card:
    text = _("Forced: after you are dealt damage or horror, heal 1 horror.")
    ability = Ability(
        "harm", partial(heal, horror=1), forced=True, changes=lambda game, you: you.horror > 0
    )
    return _asset("hip-flask", text, ability)


def tin_shield() -> Card:
    text = _("Reaction, exhaust it: when damage is assigned to you, prevent 1 of it.")
    ability = Ability(
        "harm",
        lambda game, you: prevent(game, damage=1),
        timing="when",
        exhausts=True,
        condition=lambda game, you: you in game.event.damage,
    )
    return _asset("tin-shield", text, ability)


def _replacing_a_gain(name: str, text: str, effect: Effect) -> Card:
    ability = Ability("resources-gained", partial(instead, effect=effect), timing="would")
    return _asset(name, text, ability)


def library_ticket() -> Card:
    text = _("Reaction: when you would gain resources, draw 1 card instead.")
    return _replacing_a_gain("library-ticket", text, draw_cards)


def day_of_rest() -> Card:
    text = _("Reaction: when you would gain resources, heal 1 damage instead.")
    return _replacing_a_gain("day-of-rest", text, partial(heal, damage=1))


def _stipend(name: str, text: str, scope: str) -> Card:
    return _asset(name, text, Ability("window", gain_resources, limit=Limit("round", scope=scope)))


def savings_jar() -> Card:
    return _stipend("savings-jar", _("Free ability: gain 1 resource. Limit once a round."), "copy")


def rich_uncle() -> Card:
    text = _("Free ability: gain 1 resource. Maximum once a round.")
    return _stipend("rich-uncle", text, "maximum")


def circle_of_salt() -> Card:
    text = _("Fast. Play when a Revelation of yours begins: cancel it.")
    ability = Ability("revelation", lambda game, you: cancel(game), timing="when")
    return _event("circle-of-salt", text, ability)


def quick_duck() -> Card:
    text = _("Fast. Play when an enemy attacks you: cancel the attack.")
    ability = Ability("enemy-attacks", lambda game, you: cancel(game), timing="when")
    return _event("quick-duck", text, ability)


def thick_skin() -> Card:
    text = _("Fast. Play when an enemy attacks you: ignore the attack.")
    ability = Ability("enemy-attacks", lambda game, you: ignore(game), timing="when")
    return _event("thick-skin", text, ability)


def war_diary() -> Card:
    text = _("Reaction: after an enemy attacks you, gain 1 resource.")
    return _asset("war-diary", text, Ability("enemy-attacks", gain_resources))


def night_notes() -> Card:
    text = _("Reaction: after you draw an encounter card, gain 1 resource.")
    return _asset("night-notes", text, Ability("encounter-drawn", gain_resources))


def _bribe(game: Game, you: Investigator) -> None:
    then(game, you, lose_resources(game, you, 2), draw_cards)


def costly_tip() -> Card:
    return _event(
        "costly-tip", _("Lose 2 resources. Then, draw 1 card."), Ability("action", _bribe)
    )


def _cold_bath(game: Game, you: Investigator) -> None:
    deal(game, you, damage=1)
    heal(game, you, horror=2)


def cold_bath() -> Card:
    return _event(
        "cold-bath", _("Take 1 damage, and heal 2 horror."), Ability("action", _cold_bath)
    )


def strong_coffee() -> Card:
    text = _("Fast. You get +2 intellect until the end of your turn.")
    effect = partial(boost, skill="intellect", by=2, until="turn")
    ability = Ability(
        "window", effect, condition=lambda game, you: game.active is you or not game.phase
    )
    return _event("strong-coffee", text, ability)


def _doomed_encounter_cards(game: Game) -> list[Printed]:
    return [card for card in game.in_play if card.doom and game.is_encounter_card(card)]


def _rub_out_doom(game: Game, you: Investigator) -> None:
    cards = _doomed_encounter_cards(game)
    rule = "encounter-and-scenario-cards"
    card = game.choose("card", cards, _("Which card?"), who=you.name, why_not=rule)
    card.doom -= 1
    game.record(rule, _("{card:the} is an encounter card, and loses 1 doom."), card=card)


def chalk_mark() -> Card:
    ability = Ability(
        "action", _rub_out_doom, changes=lambda game, you: bool(_doomed_encounter_cards(game))
    )
    return _event("chalk-mark", _("Remove 1 doom from an encounter card."), ability)


def deep_pockets() -> Card:
    return Card("deep-pockets", "asset", cost=1, text=_("Your hand limit is 10."), hand_limit=10)
