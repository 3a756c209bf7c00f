"""Cards entering and leaving play: slots, uses, unique titles, attachments."""

from collections import Counter

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import SLOTS, Card, Drawable, Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets, Weights
from arkham_rules_core.language.messages import _

from .elimination import check_defeat
from .guards import is_out
from .uses import set_uses
from .zones import land, put_away


def check_can_enter(game: Game, card: Card) -> None:
    if card.unique and any(each.name == card.name for each in game.in_play):
        raise IllegalMove("unique", _("{card:the} is unique, and is already in play."), card=card)
    if lacking := Counter(card.slots) - Counter(SLOTS[game.ruleset]):
        raise IllegalMove(
            "slots",
            _("These rules have no {slots:or} slot, so we infer that the card cannot be played."),
            slots=lacking,
        )


@checked
def put_into_play(game: Game, investigator: Investigator, card: Card) -> None:
    """An asset arrives, with no cost and no action."""
    check_can_enter(game, card)
    if is_out(game, investigator):
        put_away(game, card)
        return
    card.owner = card.owner or investigator.name
    _make_room(game, investigator, card)
    land(game, card, investigator.assets)
    card.counters = 0
    game.record("card-types", _("{card:the} enters play."), card=card)
    if card.uses:
        set_uses(game, card, card.uses)
    if card.additional_action and game.active is investigator:
        investigator.additional_actions.append(card.additional_action)
    check_defeat(game, investigator)


def _make_room(game: Game, investigator: Investigator, card: Card) -> None:
    if card.slots:
        game.record(
            "slots",
            _("{card:the} takes up {counted}."),
            card=card,
            slots=card.slots,
            counted=amounts.slots(card.slots),
        )
    cards = [*investigator.assets, *investigator.threats, card]
    lacking = Counter(s for each in cards for s in each.slots) - Counter(SLOTS[game.ruleset])
    if not lacking:
        return

    def make_room(freed: Weights) -> bool:
        return lacking <= Counter(slot for slots in freed for slot in slots)

    def just_enough(freed: Weights) -> bool:
        with_one_kept = (freed[:kept] + freed[kept + 1 :] for kept in range(len(freed)))
        return make_room(freed) and not any(map(make_room, with_one_kept))

    rivals = [each for each in investigator.assets if set(each.slots) & set(card.slots)]
    ways = Subsets(
        rivals, range(len(card.slots) + 1), weigh=lambda each: tuple(each.slots), enough=just_enough
    )
    for old in game.choose_several(
        "slots",
        ways or Subsets(rivals, len(rivals)),
        _("Which assets make room for {card:the}?"),
        who=investigator.name,
        why_not=lambda _cards: IllegalMove(
            "full-slots", _("Discard other assets, and only as many as make room.")
        ),
        card=card,
    ):
        game.record("full-slots", _("{card:the} is discarded to make room."), card=old, joins=True)
        put_away(game, old)


@checked
def discard_from_play(game: Game, card: Drawable) -> None:
    """It is not defeated, so it brings no victory points."""
    if card not in game.in_play and not (
        card.hidden and any(card in each.hand for each in game.investigators)
    ):
        raise IllegalMove("leaving-play", _("{card:the} is not in play."), card=card)
    game.record("leaving-play", _("{card:the} is discarded."), card=card)
    put_away(game, card)
    for investigator in game.player_order:
        check_defeat(game, investigator)


@checked
def attach(game: Game, card: Card, to: Printed) -> None:
    if card is to:
        raise ValueError(f'"{card.name}" cannot be attached to itself. Pass another card as `to`.')
    if to not in game.in_play:
        raise IllegalMove("leaving-play", _("{card:the} is not in play."), card=to)
    land(game, card, to.attachments)
    game.record("leaving-play", _("{card:the} is attached to {host:the}."), card=card, host=to)


@checked
def put_in_threat_area(game: Game, investigator: Investigator, card: Card) -> None:
    if not is_out(game, investigator):
        land(game, card, investigator.threats)
        game.record(
            "threat-area",
            _("{card:the} stays in {investigator:of} threat area."),
            card=card,
            investigator=investigator,
        )


@checked
def add_uses(game: Game, card: Card, kind: str, count: int = 1) -> None:
    if card not in game.in_play or not card.uses or kind != card.uses_type:
        raise IllegalMove("uses", _("{card:the} cannot hold {kind}."), card=card, kind=kind)
    set_uses(game, card, (card.counters or 0) + count)


def displace_unique(game: Game, newcomer: Drawable) -> None:
    """A unique encounter card is about to enter play."""
    for investigator in game.player_order:
        for card in list(investigator.assets):
            if newcomer.unique and card.unique and card.name == newcomer.name:
                game.record(
                    "unique",
                    _("The player’s copy of {card:the} is discarded to make way."),
                    card=card,
                )
                put_away(game, card)
