"""Discarding from hand, and the hand limit."""

from ...messages import _, say
from ...names import check_counts
from ...steps import IllegalMove
from ..effects.guards import is_out
from ..effects.zones import put_away
from ..state.cards import Drawable
from ..state.game import Game
from ..state.investigators import Investigator
from ..state.readings import UNDISCARDABLE_HAND

HAND_LIMIT = 8


def discard_from_hand(
    game: Game, investigator: Investigator, count: int = 1, *, at_random: bool = False
) -> bool:
    """Discard as many as possible. Say if that was all of them."""
    check_counts(count=count)
    if is_out(game, investigator):
        return False
    return all(
        _discard_one(game, investigator, at_random, "choosing-discards") for _card in range(count)
    )


def _discard_one(
    game: Game, investigator: Investigator, at_random: bool, rule: str, *, weaknesses: bool = False
) -> bool:
    def check(card: Drawable) -> None:
        if card.hidden:
            raise IllegalMove("hidden", _("A hidden card leaves the hand only as its text allows."))
        if card.weakness and not weaknesses:
            raise IllegalMove("choosing-discards", _("You cannot choose to discard a weakness."))

    free = [card for card in investigator.hand if not card.hidden]
    if not any(at_random or weaknesses or not card.weakness for card in free):
        return False
    prompt, who = _("Which card is discarded?"), investigator.name
    if at_random:
        card = game.table.draw("discard", free, say(prompt), who=who)
    else:
        card = game.choose_allowed(
            "discard", investigator.hand, prompt, who=who, check=check, otherwise=rule
        )
    put_away(game, card)
    game.record(rule, _("{investigator} discards {card}."), investigator=investigator, card=card)
    return True


def check_hand_size(game: Game, investigator: Investigator) -> None:
    """Step 4.5."""
    limit = _hand_limit(game, investigator)
    while len(investigator.hand) > limit:
        if _discard_one(game, investigator, False, "hand-size"):
            continue
        if game.reading(UNDISCARDABLE_HAND) == "stays-over" or not _discard_one(
            game, investigator, False, "hand-size", weaknesses=True
        ):
            game.record("hand-size", _("Nothing else can be discarded, so the hand stays over."))
            return


def _hand_limit(game: Game, investigator: Investigator) -> int:
    cards = [card for card in investigator.in_effect if card.hand_limit is not None]
    if not cards:
        return HAND_LIMIT
    card = cards[0]
    if len({each.hand_limit for each in cards}) > 1:
        encounter = [each for each in cards if game.is_scenario_card(each)]
        prompt = _("Which card prevails?")
        card = game.choose(
            "prevails", encounter or cards, prompt, who=game.lead, why_not="silver-rule"
        )
        game.record(
            "silver-rule", _("These conflict: {cards}. {card} prevails."), cards=cards, card=card
        )
    game.record(
        "golden-rules",
        _("{card} overrides the rules: the hand limit is {limit}."),
        card=card,
        limit=card.hand_limit,
    )
    return card.hand_limit or 0
