"""Casting a spell. The caller applies its effect, and then sees to a Sanity of 0."""

from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .checks import skill_check


def check_ready(investigator: Investigator, card: Card) -> None:
    if card in investigator.exhausted:
        raise IllegalMove("refresh", _("{card:the} {card:is|p=are} exhausted."), card=card)
    if card.sanity_cost > investigator.sanity:
        raise IllegalMove(
            "spell-cost",
            _("{card:the} costs {price}, and {investigator:the} has only {sanity}."),
            card=card,
            cost=card.sanity_cost,
            investigator=investigator,
            sanity=investigator.sanity,
            price=counted.points(card.sanity_cost, "sanity"),
        )


def attempt_spell(game: Game, investigator: Investigator, spell: Card) -> bool:
    """Pay, exhaust and roll. Say if the spell works."""
    investigator.sanity -= spell.sanity_cost
    investigator.exhausted.append(spell)
    if spell.sanity_cost:
        sentence = _("{investigator:the} exhausts {spell:the} and pays {price} to cast it.")
    else:
        sentence = _("{investigator:the} exhausts {spell:the} to cast it.")
    game.record(
        "casting",
        sentence,
        price=counted.points(spell.sanity_cost, "sanity"),
        investigator=investigator,
        spell=spell,
        cost=spell.sanity_cost,
    )
    for card in investigator.cards:
        if card.reduces == "sanity" and spell.sanity_cost:
            game.record(
                "cost-is-not-loss",
                _("{card:the} reduces losses, but not costs."),
                card=card,
                joins=True,
            )
    if worked := skill_check(game, investigator, "spell", spell.casting_modifier):
        game.record("casting", _("{spell:the} works."), spell=spell, joins=True)
    else:
        game.record(
            "casting",
            _("{spell:the} does nothing, and its cost is not refunded."),
            spell=spell,
            joins=True,
        )
    if investigator.sanity == 0:
        game.record(
            "spell-cost",
            _("That was the caster's last point of Sanity, but the spell is resolved first."),
        )
    return worked
