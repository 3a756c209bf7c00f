"""Phases III and IV for one investigator."""

from arkham_rules_core.board_game.effects.guards import (
    check_asleep,
    check_first_time,
    check_in_play,
    check_phase,
)
from arkham_rules_core.board_game.effects.travel import leave_clues, place
from arkham_rules_core.board_game.procedures.card_use import usable_cards
from arkham_rules_core.board_game.state.board import (
    INNER_SANCTUM,
    LOCATIONS,
    LODGE,
    OTHER_WORLDS,
    check_location,
)
from arkham_rules_core.board_game.state.decks import check_stocked
from arkham_rules_core.board_game.state.encounter_cards import Encounter
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.locations import ABILITIES
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _, say

from .gate_closing import WAYS, attempt_closing, check_way
from .location_abilities import apply_ability, check_ability


@checked
def arkham_encounter(game: Game, investigator: Investigator) -> None:
    """Phase III: a gate, an encounter, or the location's ability."""
    check_phase(game, investigator, "arkham-encounters")
    check_first_time(investigator.turn.visited, investigator)
    if _sits_out(game, investigator):
        return
    if investigator.at not in LOCATIONS:
        game.record(
            "who-has-an-encounter",
            _("{investigator:the} is not at a location, and has no encounter in Arkham."),
            investigator=investigator,
        )
        return
    if investigator.at not in (*game.gates, *ABILITIES):
        check_stocked(_entries(game, investigator), f'Location card for "{investigator.at}"')
    investigator.turn.visited = True
    _visit(game, investigator)


@checked
def encounter_elsewhere(game: Game, investigator: Investigator, at: str) -> None:
    """A card sends the investigator to have an encounter at another location."""
    check_in_play(game, investigator)
    check_asleep(game)
    if check_location(at) in game.closed:
        game.record("closed-locations", _("{at:the} {at:is|p=are} closed."), at=at)
        return
    if at not in (*game.gates, *ABILITIES):
        check_stocked(
            any(at in card.entries for card in game.decks.locations), f'Location card for "{at}"'
        )
    game.record(
        "sent-elsewhere",
        _("{investigator:the} is sent to {end:the}."),
        investigator=investigator,
        path=place(investigator, at),
    )
    if monsters := game.monsters_at(at):
        game.record(
            "sent-elsewhere",
            _("{monsters:the} {monsters:is|p=are} ignored for now."),
            monsters=monsters,
            joins=True,
        )
    leave_clues(game, investigator)
    _visit(game, investigator)


def _sits_out(game: Game, investigator: Investigator) -> bool:
    if investigator.turn.lost:
        rule, sentence = (
            "losing-a-turn",
            _("{investigator:the} loses this turn, and has no encounter."),
        )
    elif investigator.turn.knocked_out:
        rule, sentence = (
            "after-a-knockout",
            _("{investigator:the} was knocked out this turn, and has no encounter."),
        )
    else:
        return False
    game.record(rule, sentence, investigator=investigator)
    return True


def _visit(game: Game, investigator: Investigator) -> None:
    if investigator.explored:
        _stand_at_gate(game, investigator)
    elif investigator.at in game.gates:
        game.record(
            "entering-a-gate",
            _(
                "{investigator:the} goes through the gate to the first area of {end:the}, "
                "without being delayed."
            ),
            investigator=investigator,
            path=place(investigator, game.gates[investigator.at]),
        )
    elif investigator.at in ABILITIES and _prefers_ability(game, investigator):
        apply_ability(game, investigator)
    else:
        _draw_location_card(game, investigator)


def _stand_at_gate(game: Game, investigator: Investigator) -> None:
    game.record(
        "explored-gate",
        _(
            "{investigator:the} has an explored marker, so is not pulled in and draws no "
            "Location card."
        ),
        investigator=investigator,
    )
    way = game.choose_allowed(
        "close",
        [*WAYS, "go-on"],
        _("Do you try to close the gate, and how?"),
        who=investigator.name,
        check=lambda way: check_way(game, investigator, way),
        otherwise="closing-a-gate",
    )
    if way in WAYS:
        attempt_closing(game, investigator, way)


def _prefers_ability(game: Game, investigator: Investigator) -> bool:
    choice = game.choose_allowed(
        "visit",
        ["encounter", "special-ability"],
        _("Do you have an encounter, or use the location's ability?"),
        who=investigator.name,
        check=lambda choice: None if choice == "encounter" else check_ability(game, investigator),
        otherwise="location-cards",
    )
    return choice != "encounter"


def _entry(investigator: Investigator) -> str:
    member = investigator.at == LODGE and investigator.lodge_member
    return INNER_SANCTUM if member else investigator.at


def _entries(game: Game, investigator: Investigator) -> list[Encounter]:
    entry = _entry(investigator)
    return [card.entries[entry] for card in game.decks.locations if entry in card.entries]


def _draw_location_card(game: Game, investigator: Investigator) -> None:
    """The card goes straight back, so every draw is from the whole deck."""
    entry = _entry(investigator)
    check_stocked(entries := _entries(game, investigator), f'Location card for "{entry}"')
    prompt = say(_("Which encounter does the card show?"))
    encounter = game.table.draw("encounter", entries, prompt, who=investigator.name)
    if entry == INNER_SANCTUM:
        game.record(
            "inner-sanctum",
            _("A member of the Lodge reads the Inner Sanctum entry instead of the usual one."),
        )
    game.record(
        "location-cards",
        _(
            "{investigator:the} shuffles the deck, draws a card and reads the entry for "
            "{entry:the}."
        ),
        investigator=investigator,
        entry=entry,
    )
    _resolve(game, investigator, encounter, "location-cards")


@checked
def other_world_encounter(game: Game, investigator: Investigator) -> None:
    """Phase IV: Gate cards are drawn until one has a colour of the world."""
    check_phase(game, investigator, "other-world-encounters")
    check_first_time(investigator.turn.wandered, investigator)
    if not investigator.in_other_world:
        raise IllegalMove(
            "other-world-encounters",
            _("{investigator:the} is not in an Other World."),
            investigator=investigator,
        )
    if _sits_out(game, investigator):
        return
    world, deck = investigator.at, game.decks.gate
    colours = OTHER_WORLDS[world].colours
    check_stocked(any(card.colour in colours for card in deck), f'Gate card for "{world}"')
    investigator.turn.wandered = True
    game.record(
        "other-world-encounters",
        _("{investigator:the} has an encounter {world:at}, and needs a {colours:or} card."),
        investigator=investigator,
        world=world,
        colours=colours,
    )
    while True:
        deck.under.append(card := deck.draw(game.table, investigator.name))
        if card.colour in colours:
            break
        game.record(
            "gate-card-colours",
            _("{card:the} is the wrong colour, and goes under the deck."),
            card=card,
        )
    entry = world if world in card.entries else "other"
    if entry == world:
        sentence = _("{card:the} is the right colour, and has an entry for {entry:the}.")
    else:
        sentence = _(
            "{card:the} is the right colour but does not name this world, so “{entry}” is read."
        )
    game.record("gate-card-entries", sentence, card=card, entry=entry)
    _resolve(game, investigator, card.entries[entry], "gate-card-entries")


def _resolve(game: Game, investigator: Investigator, encounter: Encounter, rule: str) -> None:
    if investigator.delayed or investigator.turn.stood_up:
        game.record("delay-and-encounters", _("A delay does not prevent an encounter."))
    game.record(
        rule,
        _("The encounter is {card}, which reads: “{text}”"),
        card=encounter,
        text=say(encounter.text),
        joins=True,
    )
    if usable_cards(investigator):
        game.choose(
            "interrupt",
            ["go-on"],
            _("The encounter has begun. What now?"),
            who=investigator.name,
            why_not=lambda _card: IllegalMove(
                "not-during-an-encounter", _("No card is used until the encounter is finished.")
            ),
        )
    encounter.effect(game, investigator)
