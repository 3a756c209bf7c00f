"""Setting up a scenario."""

from __future__ import annotations

from arkham_rules_core.card_game.effects.guards import check_not_over
from arkham_rules_core.card_game.effects.travel import reveal
from arkham_rules_core.card_game.effects.zones import move_card
from arkham_rules_core.card_game.procedures.campaigns.outside_the_deck import lay_out
from arkham_rules_core.card_game.procedures.decks.hand import discard_from_hand
from arkham_rules_core.card_game.procedures.decks.player_deck import resolve_in_order, top_card
from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Effect
from arkham_rules_core.card_game.state.cards import Card, Drawable
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import ACTIONS_A_TURN, Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.language.messages import _

OPENING_RESOURCES = 5


@checked
def set_up(game: Game, instructions: Effect | None = None) -> None:
    """Set up investigators who have only their decks. `instructions` are the scenario's own."""
    check_not_over(game)
    if game.round or any(each.hand or each.assets for each in game.investigators):
        raise ValueError("This Game has begun. Give set_up investigators who have only a deck.")
    game.record("setup-order", _("Setup begins for {team}."), team=game.investigators)
    for investigator in game.investigators:
        investigator.actions = ACTIONS_A_TURN
        _apply_trauma(game, investigator)
    prompt = _("Who is the lead investigator?")
    lead = game.choose("lead", game.investigators, prompt, who="players", why_not="setup-order")
    game.lead = lead.name
    game.record("lead-investigator", _("The lead investigator is {lead}."), lead=lead)
    if game.difficulty:
        game.record(
            "difficulty-levels",
            _("At {level} difficulty, the bag holds {total} tokens."),
            level=game.difficulty,
            total=len(game.bag),
        )
    with game.within(setting_up=True):
        for investigator in game.player_order:
            lay_out(game, investigator)
        _opening_hands(game)
    for at in dict.fromkeys(each.at for each in game.investigators):
        if not game.map[at].revealed:
            reveal(game, game.map[at])
    if instructions:
        game.record("setup-order", _("The scenario's own setup follows."))
        with game.within(setting_up=True):
            instructions(game, lead)
    game.record("no-window-in-setup", _("Setup ends without any player window."))
    for investigator in game.player_order:
        cards = [card for card in investigator.hand if card.revelation and not card.hidden]
        resolve_in_order(game, investigator, [card for card in cards if not card.weakness])


def _apply_trauma(game: Game, investigator: Investigator) -> None:
    investigator.damage = investigator.physical_trauma
    investigator.horror = investigator.mental_trauma
    if investigator.damage or investigator.horror:
        game.record(
            "trauma-at-setup",
            _("Because of trauma, {investigator} starts with {counted}."),
            investigator=investigator,
            damage=investigator.damage,
            horror=investigator.horror,
            counted=amounts.harm(investigator.damage, investigator.horror),
        )


def _opening_hands(game: Game) -> None:
    before = list(game.set_aside)
    for investigator in game.player_order:
        investigator.resources = OPENING_RESOURCES
        game.record(
            "opening-hand",
            _("{investigator} takes 5 resources, and draws {cards:the}."),
            investigator=investigator,
            cards=amounts.by_title(
                _fill_hand(game, investigator, game.value(investigator, "opening-surplus"))
            ),
        )
        _keep_opening_hand(game, investigator)
    for investigator in game.player_order:
        _mulligan(game, investigator)
        _fetch_starting_card(game, investigator)
    if aside := [card for card in game.set_aside if card not in before]:
        for card in aside:
            move_card(game, card, "deck")
        game.record(
            "mulligan",
            _("Only now do the players shuffle {cards:the} back in."),
            cards=amounts.by_title(aside),
        )


def _keep_opening_hand(game: Game, investigator: Investigator) -> None:
    """For an ability that draws more cards than are kept."""
    size = game.value(investigator, "opening-hand")
    if game.value(investigator, "opening-surplus") and len(investigator.hand) > size:
        sentence = _("{investigator} keeps {counted} as an opening hand.")
        counted = amounts.cards(size)
        game.record(
            "replacing-an-opening-hand", sentence, investigator=investigator, counted=counted
        )
        discard_from_hand(game, investigator, len(investigator.hand) - size)


def _fill_hand(game: Game, investigator: Investigator, surplus: int = 0) -> list[Drawable]:
    drawn, size = [], game.value(investigator, "opening-hand") + surplus
    while len(investigator.hand) < size and (card := top_card(game, investigator)):
        if card.weakness:
            move_card(game, card, "set_aside")
            game.record(
                "opening-weaknesses",
                _("{card:the} is a weakness, so it is set aside and replaced."),
                card=card,
            )
        else:
            move_card(game, card, "hand", investigator)
            drawn.append(card)
    return drawn


def _mulligan(game: Game, investigator: Investigator) -> None:
    rejected = game.choose_several(
        "mulligan",
        Subsets(investigator.hand),
        _("Which cards does {investigator} put aside?"),
        who=investigator.name,
        why_not="mulligan",
        investigator=investigator,
    )
    for card in rejected:
        move_card(game, card, "set_aside")
    if rejected:
        game.record(
            "mulligan",
            _("{investigator} puts {old:the} aside, and draws {new:the} instead."),
            investigator=investigator,
            old=amounts.by_title(rejected),
            new=amounts.by_title(_fill_hand(game, investigator)),
        )


def _fetch_starting_card(game: Game, investigator: Investigator) -> None:
    cards = [card for card in investigator.deck if isinstance(card, Card) and card.starting]
    if cards and "starting" in game.rules.keywords_lacking:
        game.record(
            "starting", _("The classic rules do not have the {name} keyword."), name="starting"
        )
    elif cards:
        options: list[Card | str] = [*cards, "pass"]
        prompt = _("Fetch a card with the starting keyword?")
        card = game.choose("starting", options, prompt, who=investigator.name, why_not="starting")
        if isinstance(card, Card):
            move_card(game, card, "hand", investigator)
            game.record("starting", _("{card:the} is fetched as an extra card."), card=card)
