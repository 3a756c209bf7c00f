"""Whether an ability may start, and paying for it."""

from dataclasses import dataclass

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Ability, LimitUse
from arkham_rules_core.card_game.state.cards import Card, Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .guards import check_no_peril, check_not_forbidden
from .uses import set_uses
from .zones import lift


@dataclass(frozen=True)
class Offer:
    """An ability that `you` could use."""

    you: Investigator
    card: Printed
    ability: Ability

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def event_card(self) -> Card | None:
        return self.card if isinstance(self.card, Card) and self.card.kind == "event" else None


def own_cards(investigator: Investigator) -> list[Printed]:
    """Those whose abilities only this investigator can use, with the events in hand."""
    in_hand = [
        card
        for card in investigator.hand
        if card.hidden or (isinstance(card, Card) and card.kind == "event")
    ]
    return [investigator, *investigator.assets, *in_hand]


def scenario_cards_in_reach(game: Game, investigator: Investigator) -> list[Printed]:
    at = investigator.at
    cards: list[Printed] = [game.map[at], *game.enemies_at(at)]
    cards += [card for each in game.investigators_at(at) for card in each.threats]
    cards += [attachment for card in cards for attachment in card.attachments]
    return [*cards, *game.acts[:1], *game.agendas[:1]]


def price(investigator: Investigator, card: Card) -> int:
    printed = card.cost if isinstance(card.cost, int) else 0
    return max(0, printed - sum(each.discount for each in investigator.in_effect))


def check_playable(game: Game, investigator: Investigator, card: Card) -> None:
    check_no_peril(game, investigator)
    check_not_forbidden(investigator, "play")
    if card.cost is None or card.kind not in ("asset", "event"):
        raise IllegalMove(
            "play-action", _("{card:the} is not an asset or event with a cost to pay."), card=card
        )
    if (cost := price(investigator, card)) > investigator.resources:
        raise _too_poor(investigator, card, cost)


def check_offer(game: Game, offer: Offer) -> None:
    you, card, ability = offer.you, offer.card, offer.ability
    check_no_peril(game, you)
    check_not_forbidden(you, *ability.designators)
    if event := offer.event_card:
        check_playable(game, you, event)
    if not ability.condition(game, you):
        raise IllegalMove("paying-costs", _("{card:the} cannot be used now."), card=card)
    if (cost := ability.cost + (price(you, event) if event else 0)) > you.resources:
        raise _too_poor(you, card, cost)
    if ability.exhausts and card.exhausted:
        raise IllegalMove("exhausting-a-card", _("{card:the} is already exhausted."), card=card)
    if ability.uses > (getattr(card, "counters", 0) or 0):
        raise IllegalMove("uses", _("{card:the} has too few uses left."), card=card)
    if at_its_limit(game, offer):
        raise IllegalMove("limits-and-maximums", _("{card:the} has reached its limit."), card=card)
    excused = event and event.weakness and game.ruleset == "classic"
    if not (ability.changes(game, you) or excused):
        if game.ruleset == "2026":
            raise IllegalMove("a-futile-ability", _("{card:the} has no valid target."), card=card)
        raise IllegalMove("a-futile-ability", _("{card:the} would change nothing."), card=card)


def _too_poor(investigator: Investigator, card: Printed, cost: int) -> IllegalMove:
    return IllegalMove(
        "paying-costs",
        _("{card:the} costs {counted}, and {investigator} has {resources}."),
        card=card,
        cost=cost,
        investigator=investigator,
        resources=investigator.resources,
        counted=amounts.resources(cost),
    )


def at_its_limit(game: Game, offer: Offer) -> bool:
    limit = offer.ability.limit
    return limit is not None and game.limits_used.count(_use_of(offer)) >= limit.times


def _use_of(offer: Offer) -> LimitUse:
    limit = offer.ability.limit
    assert limit
    if limit.scope == "maximum":
        return LimitUse(limit.per, offer.name)
    player = offer.you.name if limit.scope == "copy" else ""
    ability = offer.card.abilities.index(offer.ability)
    return LimitUse(limit.per, offer.name, offer.card.serial, ability, player)


def pay_for_card(game: Game, investigator: Investigator, card: Card) -> None:
    """The card leaves the hand, but is not yet in play or discarded."""
    if card.cost == "X":
        game.record("undefined-x", _("Nothing defines the X on {card:the}, so it is 0."), card=card)
    lift(game, card)
    investigator.resources -= (cost := price(investigator, card))
    if card.cost:
        game.record(
            "paying-costs",
            _("{investigator} pays {counted} for {card:the}."),
            investigator=investigator,
            card=card,
            cost=cost,
            counted=amounts.resources(cost),
            joins=True,
        )


def pay(game: Game, offer: Offer) -> None:
    """Every cost but actions, all at once."""
    you, card, ability = offer.you, offer.card, offer.ability
    if offer.event_card:
        pay_for_card(game, you, offer.event_card)
    if ability.cost:
        you.resources -= ability.cost
        game.record(
            "paying-costs",
            _("{investigator} pays {counted}."),
            cost=ability.cost,
            investigator=you,
            counted=amounts.resources(ability.cost),
        )
    if ability.exhausts:
        card.exhausted = True
        game.record("exhausting-a-card", _("{card:the} exhausts to pay the cost."), card=card)
    if ability.uses and isinstance(card, Card):
        set_uses(game, card, (card.counters or 0) - ability.uses)
    if ability.limit:
        game.limits_used.append(_use_of(offer))


def end_period(game: Game, period: str) -> None:
    """Limits start afresh, and what lasts until now ends."""
    game.limits_used = [used for used in game.limits_used if used.per != period]
    for investigator in game.investigators:
        for boost in [each for each in investigator.boosts if each.until == period]:
            investigator.boosts.remove(boost)
            game.record(
                "lasting-effects",
                _("{investigator:of} bonus to {skill} ends."),
                skill=boost.skill,
                investigator=investigator,
            )
