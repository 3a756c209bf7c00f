"""Casting a spell. The caller applies its effect, and then sees to a Sanity of 0."""

from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _

from .checks import skill_check


def check_ready(investigator: Investigator, card: Card) -> None:
    if card in investigator.exhausted:
        raise IllegalMove("refresh", _("{card} is exhausted."), card=card)
    if card.sanity_cost > investigator.sanity:
        raise IllegalMove(
            "spell-cost",
            _("{card} costs {cost} Sanity, and {investigator} has only {sanity}."),
            card=card,
            cost=card.sanity_cost,
            investigator=investigator,
            sanity=investigator.sanity,
        )


def attempt_spell(game: Game, investigator: Investigator, spell: Card) -> bool:
    """Pay, exhaust and roll. Say if the spell works."""
    investigator.sanity -= spell.sanity_cost
    investigator.exhausted.append(spell)
    game.record(
        "casting",
        _("{investigator} casts {spell} and exhausts it. Sanity paid: {cost}."),
        investigator=investigator,
        spell=spell,
        cost=spell.sanity_cost,
    )
    for card in investigator.cards:
        if card.reduces == "sanity" and spell.sanity_cost:
            game.record("cost-is-not-loss", _("{card} reduces losses, not costs."), card=card)
    if worked := skill_check(game, investigator, "spell", spell.casting_modifier):
        game.record("casting", _("{spell} works."), spell=spell)
    else:
        game.record("casting", _("{spell} does nothing. Its cost is not refunded."), spell=spell)
    if investigator.sanity == 0:
        game.record("spell-cost", _("That took the last Sanity. The spell is resolved first."))
    return worked
