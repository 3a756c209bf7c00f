"""Drawing encounter cards, and resolving them."""

from arkham_rules_core.card_game.effects.enemy_harm import dispose_of
from arkham_rules_core.card_game.effects.guards import is_out
from arkham_rules_core.card_game.effects.timing import happen, run_effect
from arkham_rules_core.card_game.effects.zones import land, lift, put_away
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
def draw_encounter_card(game: Game, investigator: Investigator) -> None:
    """One card, and another for as long as they surge."""
    for _surge in range(MOST_SURGES):
        if is_out(game, investigator) or not (card := _take_top_card(game, investigator)):
            return
        face(game, investigator, card)
        if game.reading(ENCOUNTER_DECK_REBUILT) == "after-the-effect" and not game.over:
            _rebuild_after_a_card(game)
        if not card.surge or investigator.eliminated or game.over:
            return
        game.record("surge", _("{card:the} has surge, so another card is drawn."), card=card)
    raise ValueError("The encounter cards surge without end. Add one that does not surge.")


def _take_top_card(game: Game, investigator: Investigator) -> Drawable | None:
    _rebuild(game)
    if not game.encounter_deck:
        game.record("empty-encounter-deck", _("There is no encounter card to draw."))
        return None
    prompt = say(_("Which encounter card is drawn?"))
    card = game.table.draw("encounter", game.encounter_deck, prompt, who=investigator.name)
    lift(game, card)
    game.record(
        "encounter-cards",
        _("{investigator} draws {card:the}."),
        investigator=investigator,
        card=card,
    )
    if game.reading(ENCOUNTER_DECK_REBUILT) == "at-once":
        _rebuild(game)
    return card


def _must_rebuild(game: Game) -> bool:
    return bool(game.encounter_discard) and not game.encounter_deck


def _rebuild_after_a_card(game: Game) -> None:
    if _must_rebuild(game) and game.ruleset == "2026":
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
            _("The encounter discard pile is shuffled into a new deck of {counted}."),
            total=len(game.encounter_deck),
            counted=amounts.cards(len(game.encounter_deck)),
        )


def face(game: Game, investigator: Investigator, card: Drawable) -> None:
    """Peril, Revelation, and then the spawn or the discard. The card is in limbo."""
    outer = game.in_peril
    if card.peril:
        game.in_peril = investigator
        game.record(
            "peril",
            _("The card has peril, so {investigator} faces it alone."),
            investigator=investigator,
            joins=True,
        )
    drawn = Event("encounter-drawn", investigator, card)
    happen(game, drawn, lambda: _resolve(game, investigator, card))
    if card in game.limbo:
        put_away(game, card)
    game.in_peril = outer


def _resolve(game: Game, investigator: Investigator, card: Drawable) -> None:
    revelation(game, investigator, card)
    if card not in game.limbo or investigator.eliminated or game.over:
        return
    if card.hidden:
        land(game, card, investigator.hand)
        game.record("hidden", _("{card:the} goes secretly into the hand."), card=card)
    elif isinstance(card, Enemy):
        spawn_enemy(game, card, investigator, None)
    else:
        dispose_of(game, card)


def revelation(game: Game, investigator: Investigator, card: Drawable) -> None:
    def resolve() -> None:
        assert card.revelation
        text = say(card.text or "…")
        game.record(
            "revelation", _("The Revelation on {card:the} reads: “{text}”"), card=card, text=text
        )
        run_effect(game, card, card.revelation, investigator)

    if card.revelation:
        happen(game, Event("revelation", investigator, card), resolve)
