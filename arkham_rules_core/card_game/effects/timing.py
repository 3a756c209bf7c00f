"""Player windows and triggers. This calls the cards' abilities, and knows no chapter."""

from typing import NamedTuple

from ...messages import _, say
from ...steps import IllegalMove
from ..state.cards import Ability, Card
from ..state.game import Game
from ..state.investigators import Investigator


class _Offer(NamedTuple):
    owner: Investigator
    card: Card
    ability: Ability


def player_window(game: Game) -> None:
    """Let anyone use free abilities and fast events, until all pass."""
    if _offers(game, "window"):
        game.record("player-windows", _("A player window opens."))
    while offer := _pick(game, "window", _offers(game, "window"), "player-windows"):
        _use(game, offer, "player-windows")


def trigger(game: Game, moment: str) -> None:
    """Resolve the forced abilities for a moment, then any reactions. Each goes once."""
    forced = {offer.card: offer for offer in _offers(game, moment) if offer.ability.forced}
    prompt = _("Which forced ability goes next?")
    rule = "forced-and-reactions"
    for card in game.in_chosen_order("forced", list(forced), prompt, who=game.lead, why_not=rule):
        if forced[card] in _offers(game, moment):
            _use(game, forced[card], rule)
    used: list[Card] = []
    while True:
        left = [o for o in _offers(game, moment) if not o.ability.forced and o.card not in used]
        if not (offer := _pick(game, "reaction", left, rule)):
            return
        used.append(offer.card)
        _use(game, offer, rule)


def _offers(game: Game, moment: str) -> list[_Offer]:
    return [
        _Offer(owner, card, card.ability)
        for owner in game.player_order
        for card in owner.assets + [card for card in owner.hand if card.kind == "event"]
        if card.ability and card.ability.moment == moment and card.ability.condition(game, owner)
    ]


def _pick(game: Game, key: str, offers: list[_Offer], rule: str) -> _Offer | None:
    if not offers:
        return None
    affordable = {o.card: o for o in offers if o.ability.cost <= o.owner.resources}

    def why_not(answer: object) -> IllegalMove:
        if answer in [offer.card.name for offer in offers]:
            return IllegalMove(rule, _("Its cost cannot be paid."))
        return IllegalMove(rule, _("That cannot be used now."))

    prompt = _("Does anyone use a card now?")
    card = game.choose(key, [*affordable, "pass"], prompt, who="players", why_not=why_not)
    return affordable[card] if isinstance(card, Card) else None


def _use(game: Game, offer: _Offer, rule: str) -> None:
    owner, card, ability = offer
    owner.resources -= ability.cost
    if card.kind == "event":
        owner.hand.remove(card)
        sentence = _("{owner} plays {card}. {text}")
    elif ability.forced:
        sentence = _("{card} ({owner}) applies. {text}")
    else:
        sentence = _("{owner} uses {card}. {text}")
    game.record(rule, sentence, owner=owner, card=card, text=say(card.text or "…"))
    ability.effect(game, owner)
    if card.kind == "event":
        discard(game, owner, card)


def discard(game: Game, owner: Investigator, card: Card) -> None:
    """Put away a card that was in no zone while it was played or committed."""
    (game.removed if owner.eliminated else owner.discard).append(card)
