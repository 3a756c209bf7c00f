"""Playing a card, and activating an ability."""

from arkham_rules_core.card_game.effects.assets import check_can_enter
from arkham_rules_core.card_game.effects.guards import check_in_play
from arkham_rules_core.card_game.effects.initiation import (
    Offer,
    check_offer,
    check_playable,
    own_cards,
    pay,
    pay_for_card,
    scenario_cards_in_reach,
)
from arkham_rules_core.card_game.effects.progress import enforce_objective
from arkham_rules_core.card_game.effects.timing import resolve_offer
from arkham_rules_core.card_game.procedures.player_windows import (
    bring_in,
    check_fast_asset,
    play_without_an_action,
)
from arkham_rules_core.card_game.state.abilities import Ability
from arkham_rules_core.card_game.state.cards import Card, Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .action_steps import Action, take

_BLANK = Ability("action", lambda game, you: None, changes=lambda game, you: False)


@checked
def play(game: Game, investigator: Investigator, card: Card) -> None:
    """Play an asset or an event from hand. A fast one takes no action."""
    _check_in_hand(game, investigator, card)
    if not card.fast:
        take(game, investigator, play_action(game, investigator, card))
    elif card.kind == "asset":
        check_fast_asset(game, investigator, card)
        play_without_an_action(game, investigator, card, "fast")
    elif not use_free_ability(game, investigator, card, "fast"):
        raise IllegalMove("fast", _("{card:the} can be played only when its text says."), card=card)


@checked
def play_by_effect(game: Game, investigator: Investigator, card: Card) -> None:
    """A card says "play an asset". It is paid for, but no action is spent."""
    _check_in_hand(game, investigator, card)
    check_playable(game, investigator, card)
    check_can_enter(game, card)
    play_without_an_action(game, investigator, card, "no-action-no-attack")


def _check_in_hand(game: Game, investigator: Investigator, card: Card) -> None:
    check_in_play(game, investigator)
    if not isinstance(card, Printed):
        raise ValueError(f"Pass the Card that is in the hand, not {card!r}.")
    if card not in investigator.hand:
        raise IllegalMove("play-action", _("{card:the} is not in that hand."), card=card)
    if not isinstance(card, Card):
        raise IllegalMove(
            "play-action", _("{card:the} is not an asset or event with a cost to pay."), card=card
        )


def play_action(game: Game, investigator: Investigator, card: Card) -> Action:
    check_playable(game, investigator, card)
    if card.fast:
        raise IllegalMove("fast", _("A fast card is not played with an action."))
    if card.kind == "event":
        ability = card.abilities[0] if card.abilities else _BLANK
        return _using(game, Offer(investigator, card, ability), "play")
    check_can_enter(game, card)

    def pay_for_it() -> None:
        game.record(
            "play-action",
            _("{investigator} plays {card:the}."),
            investigator=investigator,
            card=card,
            joins=True,
        )
        pay_for_card(game, investigator, card)

    return Action(["play"], lambda: bring_in(game, investigator, card), pay_for_it)


@checked
def activate(game: Game, investigator: Investigator, card: Printed) -> None:
    """Use a card's action ability, or else its free ability."""
    check_in_play(game, investigator)
    if not isinstance(card, Printed):
        raise ValueError(f"Pass the card that the Game was given, not {card!r}.")
    if card not in _in_reach(game, investigator):
        raise IllegalMove("activate-action", _("You cannot use {card:the} from here."), card=card)
    if offers := [offer for offer in action_offers(game, investigator) if offer.card is card]:
        prompt = _("Which ability?")
        rule = "activate-action"
        offer = (
            game.choose("ability", offers, prompt, who=investigator.name, why_not=rule)
            if offers[1:]
            else offers[0]
        )
        take(game, investigator, activate_action(game, offer))
    elif not use_free_ability(game, investigator, card, "no-action-no-attack"):
        raise IllegalMove("activate-action", _("{card:the} has no ability to activate."), card=card)


def use_free_ability(game: Game, investigator: Investigator, card: Printed, rule: str) -> bool:
    """Say if the card has one."""
    if not (ability := next((a for a in card.abilities if a.moment == "window"), None)):
        return False
    check_offer(game, offer := Offer(investigator, card, ability))
    game.record(rule, _("Using {card:the} takes no action, so it provokes no attack."), card=card)
    pay(game, offer)
    resolve_offer(game, offer, "player-windows")
    enforce_objective(game)
    return True


def _in_reach(game: Game, investigator: Investigator) -> list[Printed]:
    cards = own_cards(investigator) + scenario_cards_in_reach(game, investigator)
    return [card for card in cards if not (isinstance(card, Card) and card.kind == "event")]


def action_offers(game: Game, investigator: Investigator) -> list[Offer]:
    return [
        Offer(investigator, card, ability)
        for card in _in_reach(game, investigator)
        for ability in card.abilities
        if ability.moment == "action"
    ]


def activate_action(game: Game, offer: Offer) -> Action:
    return _using(game, offer, "activate")


def _using(game: Game, offer: Offer, kind: str) -> Action:
    check_offer(game, offer)
    ability, rule = offer.ability, "play-action" if kind == "play" else "activate-action"

    def pay_for_it() -> None:
        if ability.as_if:
            game.as_if_at = ability.as_if(game, offer.you)
            game.record(
                "as-if",
                _("{investigator} acts as if {at:at}, and engaged with the enemies there."),
                investigator=offer.you,
                at=game.as_if_at,
            )
        pay(game, offer)

    types = [kind, *ability.designators]
    return Action(types, lambda: resolve_offer(game, offer, rule), pay_for_it, ability.actions)
