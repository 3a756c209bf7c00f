"""Practice cards for "would", "if", "then", and replacing or cancelling."""

from functools import partial

from arkham_rules_core.card_game.effects.assets import put_in_threat_area
from arkham_rules_core.card_game.effects.gains import gain_resources
from arkham_rules_core.card_game.effects.harm import heal
from arkham_rules_core.card_game.effects.wording import cancel, instead, then
from arkham_rules_core.card_game.procedures.decks.player_deck import draw_cards
from arkham_rules_core.card_game.state.abilities import Ability, Effect, Limit
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.language.messages import _


def danger_money() -> Card:
    text = _("Reaction: when an enemy would attack you, gain 1 resource.")
    ability = Ability("enemy-attacks", gain_resources, timing="would")
    return Card("danger-money", "asset", cost=1, text=text, abilities=[ability])


def stiff_collar() -> Card:
    text = _("Reaction: if an enemy attacks you, gain 1 resource.")
    ability = Ability("enemy-attacks", gain_resources, timing="at")
    return Card("stiff-collar", "asset", cost=1, text=text, abilities=[ability])


def _paid_in_kind(name: str, text: str, effect: Effect) -> Card:
    ability = Ability("resources-gained", partial(instead, effect=effect), timing="when")
    return Card(name, "asset", cost=1, text=text, abilities=[ability])


def book_stall() -> Card:
    text = _("Reaction: when you gain resources, draw 1 card instead.")
    return _paid_in_kind("book-stall", text, draw_cards)


def hot_soup() -> Card:
    text = _("Reaction: when you gain resources, heal 1 damage instead.")
    return _paid_in_kind("hot-soup", text, partial(heal, damage=1))


def _do_the_job(game: Game, you: Investigator) -> None:
    before = you.resources
    gain_resources(game, you, 2)
    then(game, you, you.resources >= before + 2, draw_cards)


def odd_job() -> Card:
    text = _("Gain 2 resources. Then, draw 1 card. Maximum once a round.")
    ability = Ability("action", _do_the_job, limit=Limit("round", scope="maximum"))
    return Card("odd-job", "event", cost=1, text=text, abilities=[ability])


def _stay(game: Game, you: Investigator) -> None:
    assert isinstance(game.source, Card)
    put_in_threat_area(game, you, game.source)


def spoiled_plans() -> Card:
    text = _("It stays in your threat area. Forced: when you play an event, cancel its effects.")
    ability = Ability("event-resolves", lambda game, you: cancel(game), timing="when", forced=True)
    return Card("spoiled-plans", "treachery", text=text, revelation=_stay, abilities=[ability])
