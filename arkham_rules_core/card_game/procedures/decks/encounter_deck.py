"""Drawing encounter cards, and resolving them."""

from arkham_rules_core.card_game.effects.guards import is_out
from arkham_rules_core.card_game.effects.timing import happen, run_effect, together
from arkham_rules_core.card_game.effects.zones import (
    dispose_of,
    leave_limbo,
    move_card,
    when_resolved,
)
from arkham_rules_core.card_game.procedures.enemies.spawning import spawn_enemy
from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.cards import Drawable
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.readings import ENCOUNTER_DECK_REBUILT
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _, say

MOST_SURGES = 100


@checked
def draw_encounter_card(
    game: Game, investigator: Investigator, *, card: Drawable | None = None
) -> None:
    """The top card, or the `card` that a search found, and another for as long as they surge."""
    if card and card not in game.encounter_deck + game.encounter_discard + game.set_aside:
        raise ValueError(f'"{card.name}" is not among the encounter cards. Pass one that is.')
    _draw(game, investigator, card, 0)


def _draw(game: Game, investigator: Investigator, card: Drawable | None, surges: int) -> None:
    if surges == MOST_SURGES:
        raise ValueError("The encounter cards surge without end. Add one that does not surge.")
    if not is_out(game, investigator) and (card := _take_card(game, investigator, card)):
        face(game, investigator, card, "encounter-drawn", surges)


def _take_card(game: Game, investigator: Investigator, card: Drawable | None) -> Drawable | None:
    if not card:
        _rebuild(game)
        if not game.encounter_deck:
            game.record("empty-encounter-deck", _("There is no encounter card to draw."))
            return None
        prompt = say(_("Which encounter card is drawn?"))
        card = game.table.draw("encounter", game.encounter_deck, prompt, who=investigator.name)
    move_card(game, card, "limbo")
    sentence = _("{investigator} draws {card:the}.")
    game.record("encounter-cards", sentence, investigator=investigator, card=card)
    if game.reading(ENCOUNTER_DECK_REBUILT) == "at-once":
        _rebuild(game)
    return card


def _must_rebuild(game: Game) -> bool:
    return bool(game.encounter_discard) and not game.encounter_deck


def _rebuild_after_a_card(game: Game) -> None:
    if _must_rebuild(game) and game.rules.reshuffle_waits_for_an_effect:
        game.record(
            "empty-encounter-deck",
            _("We infer that the card counts as one effect, so the shuffle has waited for it."),
        )
    _rebuild(game)


def _rebuild(game: Game) -> None:
    if _must_rebuild(game):
        game.encounter_deck, game.encounter_discard = game.encounter_discard, []
        game.record(
            "empty-encounter-deck",
            _("The encounter discard pile, which holds {counted}, is shuffled to form a new deck."),
            total=len(game.encounter_deck),
            counted=amounts.cards(len(game.encounter_deck)),
        )


def face(game: Game, you: Investigator, card: Drawable, drawn_as: str, surges: int = 0) -> None:
    """Peril, Revelation, the spawn or the discard, and then surge. The card is in limbo."""
    if card.peril:
        sentence = _("The card has peril, so {investigator} faces it alone.")
        game.record("peril", sentence, investigator=you, joins=True)

    def resolve() -> None:
        revealed = revelation(game, you, card)
        when_resolved(game, card, lambda: _place(game, you, card, hides=revealed and card.hidden))

    def finish() -> None:
        leave_limbo(game, card)
        waits = game.reading(ENCOUNTER_DECK_REBUILT) == "after-the-effect"
        if waits and drawn_as == "encounter-drawn" and not game.over:
            _rebuild_after_a_card(game)
        if resolved and card.surge and not (you.eliminated or game.over):
            game.record("surge", _("{card:the} has surge, so another card is drawn."), card=card)
            _draw(game, you, None, surges + 1)

    with game.within(peril=you if card.peril else game.frame.peril):
        resolved = happen(game, Event(drawn_as, you, card), resolve)
    when_resolved(game, card, finish)


def _place(game: Game, investigator: Investigator, card: Drawable, *, hides: bool) -> None:
    if card not in game.limbo or investigator.eliminated or game.over:
        return
    if hides:
        with together(game):
            move_card(game, card, "hand", investigator)
            game.record(
                "hidden", _("The investigator secretly adds {card:the} to their hand."), card=card
            )
    elif isinstance(card, Enemy):
        spawn_enemy(game, card, investigator, None)
    elif card.is_scenario_card:
        dispose_of(game, card)


def revelation(game: Game, investigator: Investigator, card: Drawable) -> bool:
    """Say whether nothing stopped it."""

    def resolve() -> None:
        assert card.revelation
        sentence = (
            _("The Revelation on {card:the} reads: “{text}”")
            if card.text
            else _("The Revelation on {card:the} resolves.")
        )
        game.record("revelation", sentence, card=card, text=say(card.text or ""))
        run_effect(game, card, card.revelation, investigator)

    return not card.revelation or happen(game, Event("revelation", investigator, card), resolve)
