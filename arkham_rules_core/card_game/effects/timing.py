"""The order of abilities around an event. This calls the cards' functions, and knows no chapter."""

from collections.abc import Callable, Iterator

from arkham_rules_core.card_game.state.abilities import Effect, Event
from arkham_rules_core.card_game.state.cards import Printed
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.locations import Location
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _, say

from .initiation import Offer, at_its_limit, check_offer, own_cards, pay
from .zones import put_away

MOST_NESTED = 40
_TIMINGS = {
    "would": _("Just before {event}, “when … would” abilities have their moment."),
    "when": _("As {event}, but before that has any effect, “when” abilities have their moment."),
    "at": _("As {event}, “at” and “if” abilities have their moment."),
    "after": _("After {event}, “after” abilities have their moment."),
}


def happen(game: Game, event: Event, resolve: Callable[[], object] = lambda: None) -> None:
    """Would, when, the event itself with at, and after. `resolve` is what it does."""
    if len(game.events) >= MOST_NESTED:
        raise ValueError(f'Abilities keep setting each other off, at "{event.name}". Add a limit.')
    game.events.append(event)
    game.held_back.append(None)
    respond(game, "would")
    if not (event.cancelled or event.replacement):
        respond(game, "when")
    if event.replacement and not event.cancelled:
        event.replacement()
    elif not (event.cancelled or event.ignored or game.over):
        resolve()
    if happened := not (event.cancelled or event.replacement):
        respond(game, "at")
    game.held_back.pop()
    game.events.pop()
    if not happened:
        return
    if game.held_back and (waiting := game.held_back[-1]) is not None:
        waiting.append(event)
    else:
        _afterwards(game, event)


def _afterwards(game: Game, event: Event, *, held: bool = False) -> None:
    game.events.append(event)
    game.held_back.append(None)
    if held and any(_offers(game, "after")):
        game.record(
            "whole-effects", _("The whole effect is done. Only now come “after” abilities.")
        )
    respond(game, "after")
    game.held_back.pop()
    game.events.pop()


def run_effect(game: Game, card: Printed, effect: Effect, you: Investigator) -> None:
    """All of a card's effect, and then the "after" abilities that its parts raised."""
    game.sources.append(card)
    raised: list[Event] = []
    game.held_back.append(raised)
    effect(game, you)
    game.held_back.pop()
    for event in raised:
        _afterwards(game, event, held=True)
    game.sources.pop()


def respond(game: Game, timing: str) -> None:
    """Every forced ability, and then any reactions. Each answers one event once."""
    game.event.timing = timing
    if game.over or not (offers := list(_offers(game, timing))):
        return
    if game.answering:
        game.record("nested-sequences", _("A new trigger interrupts, and is finished first."))
    game.record("when-at-after", _TIMINGS[timing], event=f"event-{game.event.name}")
    _forced(game, [offer for offer in offers if offer.ability.forced], timing)
    used: list[Offer] = []
    while not _is_stopped(game):
        left = [o for o in _offers(game, timing) if not o.ability.forced and o not in used]
        if not left or not (offer := _pick_reaction(game, left)):
            return
        used.append(offer)
        pay(game, offer)
        _answer(game, offer)


def _is_stopped(game: Game) -> bool:
    """After a "would … instead", nothing more answers the original event."""
    event = game.event
    return game.over or event.cancelled or (event.timing == "would" and bool(event.replacement))


def _forced(game: Game, offers: list[Offer], timing: str) -> None:
    groups = [offers]
    scenario = [offer for offer in offers if game.is_scenario_card(offer.card)]
    if game.ruleset == "2026" and 0 < len(scenario) < len(offers):
        groups = [scenario, [offer for offer in offers if offer not in scenario]]
        game.record("order-of-forced-abilities", _("Scenario cards go before player cards."))
    for group in groups:
        if group[1:]:
            game.record(
                "order-of-forced-abilities",
                _("The lead investigator decides the order of {cards:the}."),
                cards=group,
            )
        prompt, rule = _("Which forced ability goes next?"), "forced-and-reactions"
        for offer in game.in_chosen_order("forced", group, prompt, who=game.lead, why_not=rule):
            if _is_stopped(game) or offer not in _offers(game, timing):
                continue
            if at_its_limit(game, offer):
                game.record(
                    "limits-and-maximums", _("{card:the} has reached its limit."), card=offer
                )
            elif offer.ability.changes(game, offer.you):
                pay(game, offer)
                _answer(game, offer)
            else:
                game.record(
                    rule, _("{card:the} would change nothing, so it is skipped."), card=offer
                )


def _answer(game: Game, offer: Offer) -> None:
    game.answering += 1
    resolve_offer(game, offer, "forced-and-reactions")
    game.answering -= 1


def _pick_reaction(game: Game, offers: list[Offer]) -> Offer | None:
    candidates: list[Offer | str] = [*offers, "pass"]
    choice = game.choose_allowed(
        "reaction",
        candidates,
        _("Does anyone use a card now?"),
        who="players",
        check=lambda each: None if isinstance(each, str) else check_offer(game, each),
        otherwise="forced-and-reactions",
    )
    return choice if isinstance(choice, Offer) else None


def _offers(game: Game, timing: str) -> Iterator[Offer]:
    event = game.event
    for you, card in _answering(game):
        for ability in card.abilities:
            if (ability.moment, ability.timing) != (event.name, timing):
                continue
            if game.setting_up and not ability.forced:
                continue
            if isinstance(card, Enemy | Location):
                concerned = event.subject in (None, card)
            else:
                concerned = event.investigator in (None, you)
            if (concerned or ability.anyone) and ability.condition(game, you):
                yield Offer(you, card, ability)


def _answering(game: Game) -> Iterator[tuple[Investigator, Printed]]:
    """Each card that could answer, with the investigator whom it calls "you"."""
    order = game.player_order
    for investigator in order:
        for card in [*own_cards(investigator), *investigator.threats]:
            if card.abilities:
                yield investigator, card
    board: list[Printed] = [*game.enemies, *game.map.locations.values()]
    current = [*game.acts[:1], *game.agendas[:1]]
    fronts = [card for card in current if game.ruleset == "2026" or not card.flipped]
    board += [*fronts, *(a for card in board for a in card.attachments)]
    for card in board:
        if card.abilities and order:
            concerned = game.event.investigator
            yield (concerned if concerned and concerned in order else order[0]), card


def resolve_offer(game: Game, offer: Offer, rule: str) -> None:
    """The effect of an ability whose costs are paid."""
    you, card = offer.you, offer.card
    if offer.event_card:
        sentence = _("{owner} plays {card:the}, which reads: “{text}”")
    elif offer.ability.forced:
        sentence = _("{card:the} applies to {owner}: “{text}”")
    else:
        sentence = _("{owner} uses {card:the}, which reads: “{text}”")
    game.record(rule, sentence, owner=you, card=card, text=say(card.text or "…"))
    if not offer.event_card:
        run_effect(game, card, offer.ability.effect, you)
        return
    answered = game.events[-1:]

    def effect() -> None:
        game.events += answered  # A fast event reads the event that it answers.
        run_effect(game, card, offer.ability.effect, you)
        del game.events[len(game.events) - len(answered) :]

    def play() -> None:
        assert offer.event_card
        happen(game, Event("event-resolves", you, card), effect)
        if card in game.limbo:
            put_away(game, offer.event_card)

    happen(game, Event("card-played", you, card), play)
    if card in game.limbo:  # The play itself was stopped.
        put_away(game, offer.event_card)


def check_interrupting(game: Game, rule: str) -> Event:
    if game.event.timing not in ("would", "when"):
        raise IllegalMove(rule, _("It has already happened."))
    return game.event
