"""Player windows."""

from functools import partial

from arkham_rules_core.card_game.effects.assets import (
    check_can_enter,
    entry_objection,
    put_into_play,
)
from arkham_rules_core.card_game.effects.initiation import (
    Offer,
    check_may_pass,
    check_offer,
    check_playable,
    holds,
    offers_to,
)
from arkham_rules_core.card_game.effects.progress import (
    advance_act,
    check_advance,
    enforce_objective,
    spenders,
)
from arkham_rules_core.card_game.effects.resolving import commence, pay_for_card, use
from arkham_rules_core.card_game.effects.timing import aside
from arkham_rules_core.card_game.effects.zones import copy_in_play
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.card_game.state.stages import Stage
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


@checked
def player_window(game: Game) -> None:
    """Let anyone use free abilities and fast cards, or advance the act, until all pass."""
    with game.within(aside(game)):
        _window(game)


def _window(game: Game) -> None:
    enforce_objective(game)
    opened = False
    while not game.over and (candidates := _candidates(game)):
        if not opened:
            game.record("player-windows", _("A player window opens."), is_a="opens", quiet=True)
            opened = True
        choice = game.choose_allowed(
            "window",
            [*candidates, "pass"],
            _("Does anyone use a card now?"),
            who="players",
            check=partial(_check, game, candidates),
            otherwise="player-windows",
        )
        if choice == "pass":
            return
        if isinstance(choice, Offer):
            use(game, choice, "player-windows")
        elif isinstance(choice, Card):
            play_without_an_action(game, game.named(str(choice.owner)), choice, "fast")
        else:
            advance_act(game)
        enforce_objective(game)


WINDOW = Stage("", _("Player window"), "player-windows", player_window)


def _candidates(game: Game) -> list[Offer | Card | str]:
    candidates: list[Offer | Card | str] = []
    for you in game.player_order:
        offers = offers_to(game, you, "window")
        candidates += [offer for offer in offers if holds(game, offer, offer.ability.condition)]
        candidates += [c for c in you.hand if isinstance(c, Card) and c.fast and c.kind == "asset"]
    if (act := game.act) and (not act.objective or act.objective(game)):
        needed = game.value(act, "threshold")
        if sum(each.value("clues") for each in spenders(game, act)) >= needed:
            candidates.append("advance-act")
    return candidates


def _check(game: Game, candidates: list[Offer | Card | str], choice: Offer | Card | str) -> None:
    if isinstance(choice, Offer):
        check_offer(game, choice)
    elif isinstance(choice, Card):
        check_fast_asset(game, game.named(str(choice.owner)), choice)
    elif choice == "advance-act":
        check_advance(game)
    else:
        check_may_pass(game, candidates)


def check_fast_asset(game: Game, investigator: Investigator, card: Card) -> None:
    if not game.in_turn(investigator):
        raise IllegalMove("fast", _("A fast asset is played only in its owner's turn."))
    check_playable(game, investigator, card)
    check_can_enter(game, card)


def play_without_an_action(
    game: Game, investigator: Investigator, card: Card, rule: str, *, free: bool = False
) -> None:
    game.record(
        rule,
        _("{investigator} plays {card:the}, which takes no action and provokes no attack."),
        investigator=investigator,
        card=card,
        is_a="plays-fast",
    )
    pay_for_card(game, investigator, card, free=free)
    bring_in(game, investigator, card)


def bring_in(game: Game, investigator: Investigator, card: Card) -> None:
    """An asset that has been paid for."""

    def enter() -> None:
        stopped = entry_objection(game, card, investigator, played=True)
        if not (stopped or copy_in_play(game, card)):
            put_into_play(game, investigator, card)

    commence(game, investigator, card, enter)
