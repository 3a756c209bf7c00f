"""Damage, horror and defeat."""

from itertools import combinations_with_replacement

from ...messages import _
from ...names import check_counts, check_member
from ...steps import IllegalMove
from ...table import labelled
from ..state.cards import Card
from ..state.game import Game
from ..state.investigators import Investigator
from .bag import release
from .engagement import engage_if_able


def check_in_play(game: Game, investigator: Investigator) -> None:
    check_member(investigator, game.investigators)
    if investigator.eliminated:
        raise IllegalMove(
            "elimination", _("{investigator} is out of the scenario."), investigator=investigator
        )


def deal(game: Game, investigator: Investigator, *, damage: int = 0, horror: int = 0) -> None:
    """Assign every point, place them all at once, and only then check for defeat."""
    check_in_play(game, investigator)
    check_counts(damage=damage, horror=horror)
    assets = investigator.assets
    health = [card for card in assets for _point in range(card.health - card.damage)]
    sanity = [card for card in assets for _point in range(card.sanity - card.horror)]
    hurt = _assign(game, investigator, "damage", damage, health)
    shaken = _assign(game, investigator, "horror", horror, sanity)
    takers: list[Card | Investigator] = [*assets, investigator]
    for taker in takers:
        if taker in hurt + shaken:
            taker.damage += hurt.count(taker)
            taker.horror += shaken.count(taker)
            game.record(
                "damage-and-horror",
                _("{taker} takes {damage} damage and {horror} horror."),
                taker=taker,
                damage=hurt.count(taker),
                horror=shaken.count(taker),
            )
    for card in list(assets):
        if 0 < card.health <= card.damage or 0 < card.sanity <= card.horror:
            game.record("defeat", _("{card} is defeated, and discarded."), card=card)
            _discard_asset(game, investigator, card)
    if min(investigator.remaining_health, investigator.remaining_sanity) <= 0:
        defeat(game, investigator)


def _assign(
    game: Game, investigator: Investigator, kind: str, points: int, room: list[Card]
) -> list[Card | Investigator]:
    """Who takes each point. `room` holds an asset once for each point that it can still take."""
    if not (points and room):
        return [investigator] * points
    everyone: list[Card | Investigator] = [*investigator.assets, investigator]
    takers = labelled(everyone)
    most = {label: sum(each is taker for each in room) for label, taker in takers.items()}
    most[investigator.name] = points
    splits = combinations_with_replacement([label for label in most if most[label]], points)
    chosen = game.choose(
        kind,
        [split for split in splits if all(split.count(label) <= most[label] for label in most)],
        _("Who takes each point ({kind})?"),
        who=investigator.name,
        why_not=lambda _answer: IllegalMove(
            "damage-and-horror",
            _("Each point goes to the investigator, or to an asset of theirs with room for it."),
        ),
        kind=kind,
    )
    return [takers[label] for label in chosen]


def _discard_asset(game: Game, investigator: Investigator, card: Card) -> None:
    release(game, card)
    card.damage = card.horror = 0
    investigator.assets.remove(card)
    investigator.discard.append(card)


def defeat(game: Game, investigator: Investigator) -> None:
    game.record("defeat", _("{investigator} is defeated."), investigator=investigator)
    _eliminate(game, investigator)


def _eliminate(game: Game, investigator: Investigator) -> None:
    investigator.eliminated = True
    game.map[investigator.at].clues += investigator.clues
    game.record(
        "elimination",
        _("{investigator} is out of the scenario. Clues dropped at {at}: {clues}."),
        investigator=investigator,
        at=investigator.at,
        clues=investigator.clues,
    )
    investigator.clues = investigator.resources = 0
    for card in investigator.assets:
        release(game, card)
    for zone in (investigator.hand, investigator.deck, investigator.discard, investigator.assets):
        game.removed += zone
        zone.clear()
    freed = [enemy for enemy in game.enemies if enemy.engaged_with == investigator.name]
    for enemy in freed:
        enemy.engaged_with = None
    if not game.player_order:
        game.record("elimination", _("Nobody is left, so the scenario ends."))
        return
    if game.lead == investigator.name:
        prompt = _("Who is the new lead investigator?")
        lead = game.choose("lead", game.player_order, prompt, who="players", why_not="elimination")
        game.lead = lead.name
        game.record("elimination", _("The new lead investigator is {lead}."), lead=lead)
    for enemy in freed:
        engage_if_able(game, enemy)
