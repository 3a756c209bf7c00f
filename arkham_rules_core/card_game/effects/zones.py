"""Moving a card from wherever it is."""

from typing import Any

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Card, Drawable, Printed
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.language.messages import _

from .bag import release


def lift(game: Game, card: Drawable) -> None:
    """Take a card into limbo. One that was in play loses everything on it."""
    held = any(card in each.assets + each.threats for each in game.investigators)
    if held or card in game.in_play:
        _strip(game, card)
    zones: list[list[Any]] = [zone for each in game.investigators for zone in each.zones]
    zones += [game.enemies, game.encounter_deck, game.encounter_discard, game.set_aside, game.limbo]
    for zone in zones + [host.attachments for host in game.in_play]:
        if card in zone:
            zone.remove(card)
    game.limbo.append(card)


def land(game: Game, card: Drawable, zone: list[Any]) -> None:
    """Put a card in `zone`, from wherever it is."""
    if card not in game.limbo:
        lift(game, card)
    game.limbo.remove(card)
    zone.append(card)


def put_away(game: Game, card: Drawable) -> None:
    """Discard a card to its owner's pile, or else to the encounter discard pile."""
    if not card.owner:
        land(game, card, game.encounter_discard)
    else:
        owner = game.named(card.owner)
        land(game, card, game.removed if owner.eliminated else owner.discard)


def score_or_discard(game: Game, card: Card) -> None:
    """A defeated asset. Only the 2026 rules score one."""
    if card.victory and game.ruleset == "2026":
        land(game, card, game.victory_display)
        game.record("victory-display", _("{card:the} goes to the victory display."), card=card)
    else:
        put_away(game, card)


def strip_story_card(game: Game, card: Printed) -> None:
    card.doom = card.clues = 0
    for attachment in list(card.attachments):
        put_away(game, attachment)


def _strip(game: Game, card: Drawable) -> None:
    controller = next((each for each in game.investigators if card in each.assets), None)
    if card.clues and controller:
        game.map[controller.at].clues += card.clues
        game.record(
            "leaving-play",
            _("{card:the} drops {counted} {at:at}."),
            card=card,
            at=controller.at,
            clues=card.clues,
            counted=amounts.clues(card.clues),
        )
    granted = card.additional_action if isinstance(card, Card) else None
    if controller and granted in controller.additional_actions:
        controller.additional_actions.remove(str(granted))
    if card.doom:
        game.record("leaving-play", _("The doom on {card:the} leaves play with it."), card=card)
    if card.attachments:
        game.record(
            "leaving-play",
            _("What was attached to it is discarded too: {cards:the}."),
            cards=card.attachments,
        )
    strip_story_card(game, card)
    card.exhausted = False
    game.limits_used = [used for used in game.limits_used if used.serial != card.serial]
    if isinstance(card, Card):
        release(game, card)
        card.damage = card.horror = 0
        card.counters = None
    elif isinstance(card, Enemy):
        while card.swarm:
            return_swarm_card(game, card)
        card.wounds, card.engaged_with = 0, None


def return_swarm_card(game: Game, enemy: Enemy) -> None:
    card, enemy.swarm_wounds = enemy.swarm.pop(), 0
    owner = game.named(card.owner or game.lead)
    (game.removed if owner.eliminated else owner.under_deck).append(card)
