"""Practice assets and events for actions, costs and slots."""

from functools import partial

from arkham_rules_core.card_game.effects.enemy_harm import evade_automatically
from arkham_rules_core.card_game.effects.gains import gain_resources
from arkham_rules_core.card_game.effects.harm import heal
from arkham_rules_core.card_game.procedures.actions.basic_actions import perform_investigation
from arkham_rules_core.card_game.procedures.actions.fight_and_evade import (
    can_attack,
    perform_attack,
)
from arkham_rules_core.card_game.procedures.actions.play_and_activate import play_by_effect
from arkham_rules_core.card_game.procedures.decks.player_deck import draw_cards
from arkham_rules_core.card_game.state.abilities import Ability, Limit
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.turn.turns import take_an_action
from arkham_rules_core.language.messages import _


def old_revolver() -> Card:
    text = _("Action, spend 1 ammo: Fight, with +1 combat and +1 damage.")
    shoot = partial(perform_attack, combat=1, damage=1)
    ability = Ability("action", shoot, uses=1, designators=["fight"], changes=can_attack)
    return Card(
        "old-revolver",
        "asset",
        cost=3,
        card_class="guardian",
        traits=["item", "weapon"],
        icons=["combat"],
        slots=["hand"],
        uses=3,
        uses_type="ammo",
        text=text,
        abilities=[ability],
    )


def long_pole() -> Card:
    text = _("You get +1 combat.")
    return Card(
        "long-pole", "asset", cost=2, slots=["hand", "hand"], bonus={"combat": 1}, text=text
    )


def padded_vest() -> Card:
    text = _("You get +2 health.")
    return Card("padded-vest", "asset", cost=2, slots=["body"], bonus={"health": 2}, text=text)


def felt_hat() -> Card:
    return Card("felt-hat", "asset", cost=1, slots=["head"])


def painted_card() -> Card:
    return Card("painted-card", "asset", cost=1, slots=["tarot"])


def old_caretaker() -> Card:
    return Card(
        "old-caretaker",
        "asset",
        cost=2,
        unique=True,
        traits=["ally"],
        slots=["ally"],
        health=4,
        sanity=2,
    )


def penknife() -> Card:
    return Card("penknife", "asset", cost=1, fast=True, slots=["hand"], icons=["agility"])


def street_map() -> Card:
    return Card("street-map", "asset", cost=1, starting=True, icons=["intellect"])


def trade_discount() -> Card:
    text = _("Each card that you play costs 1 less.")
    return Card("trade-discount", "asset", cost=2, discount=1, text=text)


def running_shoes() -> Card:
    text = _("Each turn you have an additional action, only for moving.")
    return Card("running-shoes", "asset", cost=2, additional_action="move", text=text)


def gauze() -> Card:
    text = _("Action, exhaust it: heal 1 damage.")
    ability = Ability(
        "action", partial(heal, damage=1), exhausts=True, changes=lambda game, you: you.damage > 0
    )
    return Card("gauze", "asset", cost=1, traits=["item"], text=text, abilities=[ability])


def heavy_ledger() -> Card:
    text = _("Two actions: gain 3 resources.")
    ability = Ability("action", partial(gain_resources, count=3), actions=2)
    return Card("heavy-ledger", "asset", cost=1, text=text, abilities=[ability])


def _ways_out(game: Game, you: Investigator) -> list[str]:
    return [to for at, to in game.map.links if at == you.at and game.map[to].revealed]


def _look_next_door(game: Game, you: Investigator) -> str:
    prompt = _("Which connecting location?")
    return game.choose("to", _ways_out(game, you), prompt, who=you.name, why_not="as-if")


def spyglass() -> Card:
    text = _("Action: Investigate, as if at a connecting location and engaged with its enemies.")
    ability = Ability(
        "action",
        perform_investigation,
        designators=["investigate"],
        condition=lambda game, you: bool(_ways_out(game, you)),
        as_if=_look_next_door,
    )
    return Card("spyglass", "asset", cost=2, card_class="seeker", text=text, abilities=[ability])


def _affordable_allies(you: Investigator) -> list[Card]:
    return [
        card
        for card in you.hand
        if isinstance(card, Card) and "ally" in card.traits and not card.unique
        if isinstance(card.cost, int) and card.cost <= you.resources
    ]


def _call_an_ally(game: Game, you: Investigator) -> None:
    prompt, rule = _("Which ally?"), "play-action"
    ally = game.choose("card", _affordable_allies(you), prompt, who=you.name, why_not=rule)
    play_by_effect(game, you, ally)


def address_book() -> Card:
    text = _("Reaction: after you gain resources, play an ally.")
    ability = Ability(
        "resources-gained", _call_an_ally, changes=lambda game, you: bool(_affordable_allies(you))
    )
    return Card("address-book", "asset", cost=1, text=text, abilities=[ability])


def keen_nose() -> Card:
    text = _("Reaction: after you gain resources, take an investigate action. Limit once a round.")
    ability = Ability(
        "resources-gained",
        partial(take_an_action, kind="investigate"),
        condition=lambda game, you: not game.test,
        limit=Limit("round"),
    )
    return Card("keen-nose", "asset", cost=2, card_class="seeker", text=text, abilities=[ability])


def found_money() -> Card:
    ability = Ability("action", partial(gain_resources, count=3))
    return Card("found-money", "event", cost=1, text=_("Gain 3 resources."), abilities=[ability])


def late_reading() -> Card:
    ability = Ability("action", partial(draw_cards, count=2))
    return Card("late-reading", "event", cost=1, text=_("Draw 2 cards."), abilities=[ability])


def wild_swing() -> Card:
    ability = Ability(
        "action", partial(perform_attack, combat=2), designators=["fight"], changes=can_attack
    )
    return Card(
        "wild-swing", "event", cost=1, text=_("Fight, with +2 combat."), abilities=[ability]
    )


def _throw_dust(game: Game, you: Investigator) -> None:
    prompt, rule = _("Which enemy?"), "automatic-evasion"
    enemy = game.choose("enemy", game.enemies_engaged_with(you), prompt, who=you.name, why_not=rule)
    evade_automatically(game, you, enemy)


def fistful_of_dust() -> Card:
    text = _("Fast. Automatically evade an enemy engaged with you.")
    ability = Ability(
        "window", _throw_dust, condition=lambda game, you: bool(game.enemies_engaged_with(you))
    )
    return Card("fistful-of-dust", "event", cost=2, text=text, abilities=[ability])
