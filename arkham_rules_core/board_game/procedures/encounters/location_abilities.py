"""What a location offers in place of an encounter."""

from arkham_rules_core.board_game.effects.conditions import bless, check_loan, deputize, take_loan
from arkham_rules_core.board_game.effects.guards import check_phase
from arkham_rules_core.board_game.effects.harm import regain
from arkham_rules_core.board_game.effects.possessions import (
    gain_clues,
    gain_money,
    put_under,
    reveal_cards,
)
from arkham_rules_core.board_game.effects.trophies import check_trophies, pay_trophies
from arkham_rules_core.board_game.state.cards import DECK_KINDS, Card, kind_name
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.locations import ABILITIES, FULL_TREATMENT, Ability
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _, say


@checked
def use_location(game: Game, investigator: Investigator) -> None:
    """Use the special ability of the investigator's location, in place of an encounter."""
    check_phase(game, investigator, "arkham-encounters")
    check_ability(game, investigator)
    if investigator.turn.visited:
        raise IllegalMove("once-a-turn", _("An investigator can use a location only once a turn."))
    if investigator.turn.knocked_out:
        raise IllegalMove("after-a-knockout", _("Whoever is knocked out waits until next turn."))
    if investigator.turn.lost:
        raise IllegalMove("losing-a-turn", _("No location is used on a lost turn."))
    investigator.turn.visited = True
    apply_ability(game, investigator)


def check_ability(game: Game, investigator: Investigator) -> None:
    at = investigator.at
    if not (ability := ABILITIES.get(at)):
        raise IllegalMove("location-abilities", _("There is no special ability {at:at}."), at=at)
    if at in game.gates:
        raise IllegalMove("location-abilities", _("There is an open gate {at:at}."), at=at)
    needed = 1 if ability.rule == "shopping" else ability.money
    if needed > investigator.money:
        raise IllegalMove(
            "location-abilities",
            _(
                "{investigator:the} needs at least ${needed} to use this "
                "location's ability, but has ${money}."
            ),
            stands_alone=True,
            investigator=investigator,
            money=investigator.money,
            needed=needed,
        )
    if ability.gives in DECK_KINDS and not game.decks[ability.gives]:
        raise IllegalMove(
            "location-abilities", _("The {kind} deck is empty."), kind=kind_name(ability.gives)
        )
    if ability.gives == "bank-loan":
        check_loan(investigator)
    if ability.gives == "deputy" and any(each.deputy for each in game.investigators):
        raise IllegalMove("large-rewards", _("Arkham has only one Deputy."))
    check_trophies(game, investigator, ability.toughness, ability.rule)


def apply_ability(game: Game, investigator: Investigator) -> None:
    ability = ABILITIES[investigator.at]
    game.record(
        "location-abilities",
        _("{investigator:the} uses the ability of {at:the} instead of drawing a Location card."),
        investigator=investigator,
        at=investigator.at,
    )
    if ability.toughness:
        pay_trophies(game, investigator, ability.toughness)
    match ability.gives:
        case "sanity" | "stamina":
            _treat(game, investigator, ability.gives)
        case "bank-loan":
            take_loan(game, investigator)
        case "money":
            gain_money(game, investigator, ability.amount, rule=ability.rule)
        case "clue":
            gain_clues(game, investigator, ability.amount, rule=ability.rule)
        case "blessing":
            prompt = _("Who is Blessed?")
            who = investigator.name
            bless(
                game, game.choose("bless", game.turn_order, prompt, who=who, why_not=ability.rule)
            )
        case "deputy":
            deputize(game, investigator)
        case "ally":
            _recruit(game, investigator, ability)
        case _:
            _shop(game, investigator, ability)


def _treat(game: Game, investigator: Investigator, trait: str) -> None:
    options = ["free-care", "paid-care"] if investigator.money >= FULL_TREATMENT else ["free-care"]
    prompt = _("Do you regain 1 point for free, or all of them for $2?")
    amount = 1
    care = game.choose("care", options, prompt, who=investigator.name, why_not="treatment")
    if care == "paid-care":
        investigator.money -= FULL_TREATMENT
        amount = getattr(investigator, f"max_{trait}")
        _record_payment(game, investigator, "treatment", FULL_TREATMENT)
    regain(game, investigator, trait, amount, rule="treatment")


def _recruit(game: Game, investigator: Investigator, ability: Ability) -> None:
    deck = game.decks["ally"]
    ally = game.choose(
        "keep", list(deck), _("Which card is kept?"), who=investigator.name, why_not=ability.rule
    )
    deck.take(ally)
    deck.shuffle()
    _keep(game, investigator, ability, ally)


def _shop(game: Game, investigator: Investigator, ability: Ability) -> None:
    """Pay first and keep one card, or else buy one at its own price."""
    if ability.money:
        investigator.money -= ability.money
        _record_payment(game, investigator, ability.rule, ability.money)
    cards = reveal_cards(game, investigator, ability.gives, ability.amount)
    offer = (
        cards
        if ability.money
        else [say(_("{card:the} for ${price}"), card=c, price=c.price) for c in cards]
    )
    game.record(
        ability.rule,
        _("{investigator:the} is offered {cards:the}."),
        cards=offer,
        investigator=investigator,
    )
    options: list[Card | str] = [
        card for card in cards if ability.money or card.price <= investigator.money
    ]
    kept = game.choose(
        "keep",
        options or ["nothing"],
        _("Which card is kept?"),
        who=investigator.name,
        why_not=lambda _card: IllegalMove(
            ability.rule, _("An investigator who can afford a card on offer must take exactly one.")
        ),
    )
    if isinstance(kept, Card):
        if not ability.money:
            investigator.money -= kept.price
            _record_payment(game, investigator, ability.rule, kept.price)
        _keep(game, investigator, ability, kept)
    put_under(game, [card for card in cards if card is not kept])


def _record_payment(game: Game, investigator: Investigator, rule: str, price: int) -> None:
    game.record(
        rule, _("{investigator:the} pays ${price}."), investigator=investigator, price=price
    )


def _keep(game: Game, investigator: Investigator, ability: Ability, card: Card) -> None:
    investigator.cards.append(card)
    game.record(
        ability.rule,
        _("{investigator:the} receives {card:the}."),
        investigator=investigator,
        card=card,
    )
