"""The Mythos Phase: one card, in four steps."""

from ...messages import _, say
from ..effects.doom import check_asleep
from ..effects.travel import empty_closed_locations
from ..state.board import check_location
from ..state.game import Game
from ..state.investigators import Investigator
from ..state.mythos_cards import CardText, Environment, LastingText, MythosCard, Rumor
from .gates import open_gate
from .monster_movement import move_monsters


def mythos_phase(game: Game, card: MythosCard) -> None:
    """Resolve a card's four steps. An awakening drops those that are left."""
    check_asleep(game)
    game.record("mythos-steps", _("The first player draws a Mythos card."))
    for step in (_gate_step, _clue_step, _movement_step, _text_step):
        if not game.awake:
            step(game, card)
            check_rumor(game)


def _gate_step(game: Game, card: MythosCard) -> None:
    if card.gate:
        open_gate(game, card.gate)


def _clue_step(game: Game, card: MythosCard) -> None:
    if card.clue:
        place_clue(game, card.clue)


def _movement_step(game: Game, card: MythosCard) -> None:
    if card.white or card.black:
        move_monsters(game, white=card.white, black=card.black)


def _text_step(game: Game, card: MythosCard) -> None:
    if card.text:
        _resolve_text(game, card.text)


def place_clue(game: Game, at: str) -> None:
    """Step 2 of a Mythos card."""
    check_asleep(game)
    if check_location(at) in game.gates:
        game.record("mythos-clue", _("{at} has an open gate, so no Clue."), at=at)
        return
    game.clues[at] += 1
    game.record("mythos-clue", _("A Clue appears at {at}."), at=at)
    if present := game.investigators_at(at):
        prompt = _("Who takes the new Clue?")
        taker = game.choose(
            "clue", [*present, "nobody"], prompt, who="players", why_not="taking-the-new-clue"
        )
        if isinstance(taker, Investigator):
            game.clues[at] -= 1
            taker.clues += 1
            game.record("taking-the-new-clue", _("{taker} takes it at once."), taker=taker)


def check_rumor(game: Game) -> None:
    """End the Rumor in play if it has been passed or failed."""
    if not (rumor := game.rumor) or game.awake:
        return
    met = [name for name, test in (("pass", rumor.passes), ("fail", rumor.fails)) if test(game)]
    if not met:
        return
    prompt = _("Both conditions are met at once. Which comes first?")
    if game.choose("rumor", met, prompt, who="players", why_not="rumor") == "pass":
        game.record("rumor", _("{card} is passed, and discarded."), card=rumor)
        rumor.on_pass(game)
    else:
        game.record("rumor", _("{card} is failed, and discarded."), card=rumor)
        rumor.on_fail(game)
    game.rumor = None
    _remove_markers(game, rumor)


def _resolve_text(game: Game, card: CardText) -> None:
    text = say(card.text)
    if isinstance(card, Rumor):
        if game.rumor:
            game.record(
                "one-rumor", _("A Rumor is in play, so {card} is ignored and discarded."), card=card
            )
            return
        game.rumor = card
        game.record("rumor", _("Rumor, {card}: {text}"), card=card, text=text)
    elif isinstance(card, Environment):
        if old := game.environment:
            game.record("environment", _("{card} replaces {old}."), card=card, old=old)
            _remove_markers(game, old)
        game.environment = card
        game.record("environment", _("Environment, {card}: {text}"), card=card, text=text)
    else:
        game.record("headline", _("Headline, {card}: {text}"), card=card, text=text)
    empty_closed_locations(game)
    card.effect(game)


def _remove_markers(game: Game, card: LastingText) -> None:
    if places := [*card.closes, *card.activity]:
        game.record(
            "mythos-markers",
            _("The markers of {card} are removed: {places}."),
            card=card,
            places=places,
        )
