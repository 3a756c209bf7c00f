"""Hands, weapons and combat spells, against a monster or the Ancient One."""

from collections.abc import Callable, Collection

from arkham_rules_core.board_game.effects.casting import attempt_spell, check_ready
from arkham_rules_core.board_game.effects.possessions import discard
from arkham_rules_core.board_game.state.cards import HANDS, Card
from arkham_rules_core.board_game.state.fights import Hands
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.language.messages import Plural, _


def check_castable(hands: Hands, spell: Card) -> None:
    check_ready(hands.investigator, spell)
    if spell.hands > hands.free:
        raise IllegalMove("hands", _("No hand is free for {card:the}."), card=spell)


def cast_in_combat(game: Game, hands: Hands, spell: Card) -> bool:
    """The caller sees to a Sanity of 0."""
    hands.just_cast.append(spell)
    _let_go(game, hands, [each for each in _earlier(hands) if each.hands > hands.free])
    if worked := attempt_spell(game, hands.investigator, spell):
        hands.working.append(spell)
        game.record(
            "combat-spells",
            _("The spell lasts for this combat, as long as the caster devotes enough hands to it."),
            spell=spell,
            joins=True,
        )
    elif spell.hands:
        game.record(
            "failed-spell",
            _("The spell still takes up its hands for this round."),
            spell=spell,
            joins=True,
        )
    return worked


def take_up_arms(game: Game, hands: Hands) -> list[Card]:
    """Fill the free hands. Return the weapons and the spells that count for one Combat check."""
    investigator = hands.investigator
    arms = [card for card in investigator.ready if card.is_weapon] + _earlier(hands)
    held: tuple[Card, ...] = ()
    if arms:
        held = game.choose_several(
            "hands",
            _loadouts(arms, hands.free),
            Plural(
                "You have {count} hand free. Which weapons and earlier spells do you use?",
                "You have {count} hands free. Which weapons and earlier spells do you use?",
            ),
            who=investigator.name,
            why_not=lambda _cards: IllegalMove(
                "hands",
                Plural(
                    "Use only ready cards that fit in {count} free hand.",
                    "Use only ready cards that fit in {count} free hands.",
                ),
                free=hands.free,
                count=hands.free,
            ),
            free=hands.free,
            count=hands.free,
        )
    _let_go(game, hands, [spell for spell in _earlier(hands) if spell not in held])
    return [card for card in held if card.is_weapon] + hands.working


def _loadouts(arms: list[Card], free: int) -> Subsets[Card]:
    handless = [card for card in arms if not card.hands]
    return Subsets(
        arms,
        range(free + len(handless) + 1),
        weigh=lambda card: card.hands,
        fits=lambda hands: sum(hands) <= free,
    )


def best_bonus(arms: list[Card], bonus: Callable[[Card], int]) -> int:
    """The most that two hands can add with these."""
    best = dict.fromkeys(range(HANDS + 1), 0)  # By the number of hands that may be used.
    for card in arms:
        for hands in reversed(range(card.hands, HANDS + 1)):
            best[hands] = max(best[hands], best[hands - card.hands] + bonus(card))
    return best[HANDS]


def _earlier(hands: Hands) -> list[Card]:
    return [spell for spell in hands.working if spell not in hands.just_cast]


def _let_go(game: Game, hands: Hands, spells: list[Card]) -> None:
    for spell in spells:
        hands.working.remove(spell)
        game.record(
            "combat-spells", _("No hand is kept for {spell:the}, so the spell ends."), spell=spell
        )


def bonus_against(card: Card, abilities: Collection[str]) -> tuple[int, str | None]:
    """A card's bonus, and the ability that changed it."""
    kind = "physical" if card.physical else "magical"
    bonus, cause = card.physical or card.magical, None
    if card.against_undead and "undead" in abilities:
        bonus, cause = card.against_undead, "undead"
    if f"{kind}-immunity" in abilities:
        return 0, f"{kind}-immunity"
    if f"{kind}-resistance" in abilities:
        return -(-bonus // 2), f"{kind}-resistance"
    return bonus, cause


def add_bonuses(game: Game, cards: list[Card], abilities: Collection[str]) -> int:
    total = 0
    for card in cards:
        if not (printed := card.physical or card.magical):
            continue
        bonus, cause = bonus_against(card, abilities)
        total += bonus
        if cause:
            rule = "monster-labels" if cause == "undead" else cause.partition("-")[2]
            if bonus:
                sentence = _(
                    "Because of {cause}, {card:the} {card:adds|p=add} {bonus} instead of {printed}."
                )
            else:
                sentence = _(
                    "Because of {cause}, the bonus of {printed} from {card:the} does not count."
                )
        else:
            rule, sentence = "hands", _("{card:the} {card:adds|p=add} {bonus} to the check.")
        kind = "changed-bonus" if cause else "bonus"
        game.record(
            rule,
            sentence,
            card=card,
            bonus=bonus,
            printed=printed,
            cause=cause,
            is_a=kind,
            joins=True,
        )
    return total


def spend_weapons(game: Game, hands: Hands, cards: list[Card]) -> None:
    """After a Combat check."""
    for card in cards:
        if card.is_weapon and (card.discards or card.exhausts):
            game.record(
                "one-check-weapons",
                _("{card:the} lasts for that check only."),
                card=card,
                joins=True,
            )
            if card.discards:
                discard(game, hands.investigator, [card])
            else:
                hands.investigator.exhausted.append(card)
