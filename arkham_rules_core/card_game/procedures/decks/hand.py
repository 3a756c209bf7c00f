"""Discarding from hand, and the hand limit."""

from collections import Counter

from arkham_rules_core.card_game.effects.guards import is_out
from arkham_rules_core.card_game.effects.timing import settle
from arkham_rules_core.card_game.effects.zones import put_away
from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.cards import Drawable
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.readings import UNDISCARDABLE_HAND
from arkham_rules_core.card_game.state.values import applied, prevailing
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.engine.table import labelled
from arkham_rules_core.language.messages import _, say


@checked
def discard_from_hand(
    game: Game, investigator: Investigator, count: int = 1, *, at_random: bool = False
) -> bool:
    """Discard as many as possible. Say if that was all of them."""
    if is_out(game, investigator):
        return False
    return _discard(game, investigator, count, "choosing-discards", at_random=at_random)


def _discard(
    game: Game,
    investigator: Investigator,
    count: int,
    rule: str,
    *,
    at_random: bool = False,
    weaknesses: bool = False,
) -> bool:
    """Say if there were that many to discard."""
    while count > 0:
        free = [c for c in investigator.hand if not _objection(c, at_random or weaknesses)]
        if not free:
            return False
        if at_random:
            prompt = say(_("Which card is discarded?"))
            cards = [game.table.draw("discard", free, prompt, who=investigator.name)]
        else:
            cards = _choose(game, investigator, free, min(count, len(free)), rule, weaknesses)
        for card in cards:
            put_away(game, card)
            sentence = _("{investigator} discards {card:the}.")
            game.record(rule, sentence, investigator=investigator, card=card)
        count -= len(cards)
    return True


def _choose(
    game: Game,
    investigator: Investigator,
    free: list[Drawable],
    count: int,
    rule: str,
    weaknesses: bool,
) -> list[Drawable]:
    """All `count` of them as a list, or else only the next one."""

    def why_not(answer: object) -> IllegalMove:
        named = answer if isinstance(answer, tuple) else (answer,)
        for label, card in labelled(investigator.hand).items():
            if label in named and (objection := _objection(card, weaknesses)):
                return objection
        reason = _("Choose {counted} to discard from this hand.")
        return IllegalMove(rule, reason, count=count, counted=amounts.cards(count))

    chosen = game.choose_several(
        "discard",
        Subsets(free, count, offered=Counter(card.name for card in investigator.hand)),
        _("Which card is discarded?") if count == 1 else _("Which cards are discarded?"),
        who=investigator.name,
        why_not=why_not,
        singly=free,
    )
    return list(chosen)


def _objection(card: Drawable, weaknesses: bool) -> IllegalMove | None:
    if card.hidden:
        return IllegalMove("hidden", _("A hidden card leaves the hand only as its text allows."))
    if card.weakness and not weaknesses:
        return IllegalMove("choosing-discards", _("A weakness cannot be discarded by choice."))
    return None


@checked
def check_hand_size(game: Game, investigator: Investigator) -> None:
    """Step 4.5."""
    limit = _hand_limit(game, investigator)
    if _discard(game, investigator, len(investigator.hand) - limit, "hand-size"):
        return
    if game.reading(UNDISCARDABLE_HAND) == "stays-over" or not _discard(
        game, investigator, len(investigator.hand) - limit, "hand-size", weaknesses=True
    ):
        game.record(
            "hand-size", _("Nothing else can be discarded, so the hand stays over the limit.")
        )


def _hand_limit(game: Game, investigator: Investigator) -> int:
    settle(game)
    limit, found = investigator.value("hand-limit"), list(applied(game, investigator, "hand-limit"))
    if (deciding := prevailing(game, found, "to") or next(iter(found), None)) and deciding.source:
        sentence = _("{card:the} overrides the rules, so the hand limit is {limit}.")
        game.record("golden-rules", sentence, card=deciding.source, limit=limit)
    return limit
