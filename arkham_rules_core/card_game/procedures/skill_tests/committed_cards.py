"""ST.2: committing cards to a skill test."""

from collections import Counter
from functools import partial

from arkham_rules_core.card_game.effects.permission import objection
from arkham_rules_core.card_game.effects.zones import move_card
from arkham_rules_core.card_game.state.cards import Card, Drawable
from arkham_rules_core.card_game.state.current_test import SkillTest
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.language.messages import _


def commit_cards(game: Game, test: SkillTest) -> None:
    """Ask everyone who holds a card, the tester first."""
    for investigator in sorted(game.player_order, key=lambda each: each is not test.investigator):
        if not (hand := investigator.hand):
            continue
        most = len(hand) if investigator is test.investigator else 1
        held = Counter(card.name for card in hand)
        cards = game.choose_several(
            "commit",
            Subsets(_committable(game, test, investigator), range(most + 1), offered=held),
            _("Which cards does {investigator} commit?"),
            who=investigator.name,
            why_not=partial(_why_not, game, test, investigator),
            investigator=investigator,
        )
        for card in cards:
            _commit(game, test, investigator, card)


def _committable(game: Game, test: SkillTest, investigator: Investigator) -> list[Card]:
    """The cards that may be committed, without the copies that would pass a maximum."""
    copies = Counter(card.name for _who, card in test.committed)
    cards = []
    for card in investigator.hand:
        if isinstance(card, Card) and not _objection(game, test, investigator, (card,)):
            copies[card.name] += 1
            if card.max_per_test is None or copies[card.name] <= card.max_per_test:
                cards.append(card)
    return cards


def _commit(game: Game, test: SkillTest, investigator: Investigator, card: Card) -> None:
    move_card(game, card, "limbo")
    test.committed.append((investigator, card))
    icons = card.icons_for(test.skill)
    if card.kind == "skill":
        rule, sentence = "skill-icons", _("{investigator} commits {card:the}, which adds {icons}.")
    else:
        rule = "committing-is-free"
        sentence = _(
            "{investigator} commits {card:the} at no cost, for its icons alone, which add {icons}."
        )
    game.record(
        rule,
        sentence,
        investigator=investigator,
        card=card,
        icons=icons,
        joins=True,
        is_a="commits-skill" if card.kind == "skill" else "",
    )


def _objection(
    game: Game, test: SkillTest, investigator: Investigator, cards: tuple[Drawable, ...]
) -> IllegalMove | None:
    if cards and (forbidden := objection(game, investigator, "commit")):
        return forbidden
    if cards and game.frame.peril is test.investigator is not investigator:
        return IllegalMove("peril", _("Nobody may help an investigator who is in peril."))
    if cards and game.where(investigator) != game.where(test.investigator):
        return IllegalMove("who-may-commit", _("Only someone at the same location may help."))
    if len(cards) > 1 and investigator is not test.investigator:
        return IllegalMove("who-may-commit", _("A helper may commit only one card."))
    copies = Counter(card.name for card in (*cards, *(card for _who, card in test.committed)))
    for card in cards:
        if not (isinstance(card, Card) and card.icons_for(test.skill)):
            return IllegalMove("skill-icons", _("{card:the} has no icon for this test."), card=card)
        if card.max_per_test is not None and copies[card.name] > card.max_per_test:
            return IllegalMove(
                "maximum-per-test",
                _("{card:the} has a maximum of {most} per test, for all players together."),
                card=card,
                most=card.max_per_test,
            )
    return None


def _why_not(
    game: Game, test: SkillTest, investigator: Investigator, answer: object
) -> IllegalMove:
    not_held = IllegalMove("who-may-commit", _("Name a list of cards that are in that hand."))
    by_name = {card.name: card for card in investigator.hand}
    held = Counter(card.name for card in investigator.hand)
    if not isinstance(answer, tuple) or not Counter(answer) <= held:
        return not_held
    return _objection(game, test, investigator, tuple(by_name[name] for name in answer)) or not_held
