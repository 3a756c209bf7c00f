"""The Mythos Phase: one card, in four steps."""

from arkham_rules_core.board_game.effects.guards import check_asleep
from arkham_rules_core.board_game.effects.harm import lose_stamina
from arkham_rules_core.board_game.effects.travel import empty_closed_locations
from arkham_rules_core.board_game.state.board import STREETS, check_location
from arkham_rules_core.board_game.state.decks import check_stocked
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.mythos_cards import (
    CardText,
    Environment,
    LastingText,
    MythosCard,
    Rumor,
)
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _, say

from .gate_opening import open_gate
from .monster_movement import move_monsters


@checked
def mythos_phase(game: Game, card: MythosCard | None = None) -> None:
    """Resolve a card's four steps. An awakening drops those that are left.

    With no `card`, one is drawn from the Mythos deck.
    """
    check_asleep(game)
    if card is None:
        card = draw_mythos_card(game)
    game.record("mythos-steps", _("The first player draws a Mythos card."))
    for step in (_gate_step, _clue_step, _movement_step, _text_step):
        if not game.halted:
            step(game, card)
            check_rumor(game)
    discard_mythos_cards(game)
    if game.ancient_one == "ithaqua" and not game.halted:
        _freeze_the_streets(game)


def draw_mythos_card(game: Game) -> MythosCard:
    check_stocked(game.decks.mythos, "Mythos cards")
    game.decks.mythos_in_play.append(card := game.decks.mythos.draw(game.table, "first-player"))
    return card


def discard_mythos_cards(game: Game) -> None:
    """Put each drawn card under the deck, unless its text is in play."""
    for card in list(game.decks.mythos_in_play):
        if card.text not in game.cards_in_play:
            game.decks.mythos_in_play.remove(card)
            game.decks.mythos.under.append(card)


def _freeze_the_streets(game: Game) -> None:
    for investigator in game.investigators_at(*STREETS):
        game.record(
            "ithaqua",
            _("{investigator:the} is in a street as the phase ends, and suffers Ithaqua's cold."),
            investigator=investigator,
            is_a="cold",
        )
        lose_stamina(game, investigator, 1)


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


@checked
def place_clue(game: Game, at: str) -> None:
    """Step 2 of a Mythos card."""
    check_asleep(game)
    if check_location(at) in game.gates:
        game.record("mythos-clue", _("A gate is open {at:at}, so there can be no Clue."), at=at)
        return
    game.clues[at] += 1
    game.record("mythos-clue", _("A Clue appears {at:at}."), at=at, is_a="appears")
    if present := game.investigators_at(at):
        prompt = _("Who takes the new Clue?")
        taker = game.choose(
            "clue", [*present, "nobody"], prompt, who="players", why_not="taking-the-new-clue"
        )
        if isinstance(taker, Investigator):
            game.clues[at] -= 1
            taker.clues += 1
            game.record(
                "taking-the-new-clue", _("{taker:the} takes it at once."), taker=taker, joins=True
            )


@checked
def check_rumor(game: Game) -> None:
    """End the Rumor in play if it has been passed or failed."""
    if not (rumor := game.rumor) or game.halted:
        return
    met = [name for name, test in (("pass", rumor.passes), ("fail", rumor.fails)) if test(game)]
    if not met:
        return
    prompt = _("Both conditions are met at once. Which comes first?")
    first = game.choose("rumor", met, prompt, who="players", why_not="rumor")
    if met[1:]:
        if first == "pass":
            sentence = _("Both conditions are met at once, and the players put the pass first.")
        else:
            sentence = _("Both conditions are met at once, and the players put the failure first.")
        game.record(
            "simultaneous-effects",
            sentence,
            first=first,
        )
    if first == "pass":
        game.record("rumor", _("The Rumor {card} is passed, and discarded."), card=rumor)
        rumor.on_pass(game)
    else:
        game.record("rumor", _("The Rumor {card} is failed, and discarded."), card=rumor)
        rumor.on_fail(game)
    game.rumor = None
    _remove_markers(game, rumor)
    discard_mythos_cards(game)


def _resolve_text(game: Game, card: CardText) -> None:
    text = say(card.text)
    if isinstance(card, Rumor):
        if game.rumor:
            game.record(
                "one-rumor",
                _("A Rumor is already in play, so {card} is ignored and discarded."),
                card=card,
            )
            return
        game.rumor = card
        game.record("rumor", _("The Rumor {card} enters play: “{text}”"), card=card, text=text)
    elif isinstance(card, Environment):
        if card.weather and game.ancient_one == "ithaqua":
            game.record(
                "ithaqua",
                _("{card} is Weather, so with Ithaqua it is ignored."),
                card=card,
                is_a="weather",
            )
            return
        if old := game.environment:
            game.record(
                "environment",
                _("The {card} card replaces {old}."),
                card=card,
                old=old,
                is_a="replaces",
            )
            _remove_markers(game, old)
        game.environment = card
        game.record(
            "environment", _("The Environment {card} enters play: “{text}”"), card=card, text=text
        )
    else:
        game.record("headline", _("The Headline {card} says: “{text}”"), card=card, text=text)
    empty_closed_locations(game)
    card.effect(game)


def _remove_markers(game: Game, card: LastingText) -> None:
    if places := [*card.closes, *card.activity]:
        game.record(
            "mythos-markers",
            _("The markers of {card} are removed from {places:the}."),
            card=card,
            places=places,
            joins=True,
        )
