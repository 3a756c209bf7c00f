"""Using a card's own effect."""

from arkham_rules_core.board_game.effects.casting import attempt_spell, check_ready
from arkham_rules_core.board_game.effects.collapse import collapse_at_zero
from arkham_rules_core.board_game.effects.guards import check_in_play, check_phase
from arkham_rules_core.board_game.effects.possessions import discard
from arkham_rules_core.board_game.effects.travel import receive_points
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _


@checked
def use_card(game: Game, investigator: Investigator, name: str) -> None:
    """Use an item or an Ally, or cast a spell that is not for combat."""
    check_in_play(game, investigator)
    card = investigator.card(name)
    check_usable(game, investigator, card)
    play_card(game, investigator, card)


def usable_cards(investigator: Investigator) -> list[Card]:
    """Those with an effect of their own, whether or not they can be used now."""
    return [card for card in investigator.cards if card.effect]


def check_usable(game: Game, investigator: Investigator, card: Card) -> None:
    if not card.effect:
        raise IllegalMove(
            "using-cards", _("{card:the} {card:has|p=have} no effect to use now."), card=card
        )
    check_ready(investigator, card)
    if investigator.turn.lost and game.phase != "mythos-phase" and not game.awake:
        raise IllegalMove("losing-a-turn", _("No card is used on a lost turn."))
    about_points = card.movement_cost or card.gives_points
    if card.movement_only or about_points:
        check_phase(game, investigator, "movement-phase")
        if investigator.delayed or investigator.turn.stood_up:
            raise IllegalMove(
                "delayed", _("A delayed investigator uses no Movement card or spell.")
            )
    if card.other_worlds_only and not investigator.in_other_world:
        raise IllegalMove("using-cards", _("{card:the} works only in an Other World."), card=card)
    if about_points and investigator.in_other_world:
        raise IllegalMove(
            "no-points-in-other-worlds", _("There are no movement points in an Other World.")
        )
    if about_points and (investigator.turn.stopped or investigator.turn.returned):
        raise IllegalMove("movement-points", _("The move is over."))
    if card.movement_cost > investigator.points_to_spend:
        raise IllegalMove("paying-movement-points", _("Too few movement points are left."))


def play_card(game: Game, investigator: Investigator, card: Card) -> None:
    assert card.effect
    if card.movement_cost or card.gives_points:
        receive_points(game, investigator)
    if card.is_spell:
        if attempt_spell(game, investigator, card):
            card.effect(game, investigator)
        collapse_at_zero(game, investigator)
        return
    game.record(
        "using-cards",
        _("{investigator:the} uses {card:the}."),
        investigator=investigator,
        card=card,
    )
    if card.movement_cost:
        investigator.movement_points -= card.movement_cost
        investigator.turn.spent_points = True
        game.record(
            "paying-movement-points",
            Plural(
                "That costs {count} movement point out of {had}.",
                "That costs {count} movement points out of {had}.",
            ),
            count=card.movement_cost,
            left=investigator.movement_points,
            had=card.movement_cost + investigator.movement_points,
            joins=True,
        )
    if card.exhausts:
        investigator.exhausted.append(card)
    if card.discards:
        discard(game, investigator, [card])
    card.effect(game, investigator)
