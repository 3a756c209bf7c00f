"""Player windows."""

from arkham_rules_core.card_game.effects.assets import check_can_enter, put_into_play
from arkham_rules_core.card_game.effects.initiation import (
    Offer,
    check_offer,
    check_playable,
    own_cards,
    pay,
    pay_for_card,
    scenario_cards_in_reach,
)
from arkham_rules_core.card_game.effects.progress import (
    advance_act,
    check_advance,
    enforce_objective,
    spenders,
)
from arkham_rules_core.card_game.effects.timing import happen, resolve_offer
from arkham_rules_core.card_game.state.abilities import Event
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
    enforce_objective(game)
    if not game.over and _candidates(game):
        game.record("player-windows", _("A player window opens."), is_a="opens", quiet=True)
    while not game.over and (candidates := _candidates(game)):
        choice = game.choose_allowed(
            "window",
            [*candidates, "pass"],
            _("Does anyone use a card now?"),
            who="players",
            check=lambda each: _check(game, each),
            otherwise="player-windows",
        )
        if choice == "pass":
            return
        if isinstance(choice, Offer):
            pay(game, choice)
            resolve_offer(game, choice, "player-windows")
        elif isinstance(choice, Card):
            play_without_an_action(game, game.named(str(choice.owner)), choice, "fast")
        else:
            advance_act(game)
        enforce_objective(game)


WINDOW = Stage("", _("Player window"), "player-windows", player_window)


def _candidates(game: Game) -> list[Offer | Card | str]:
    candidates: list[Offer | Card | str] = []
    for you in game.player_order:
        for card in own_cards(you) + scenario_cards_in_reach(game, you):
            candidates += [
                Offer(you, card, ability)
                for ability in card.abilities
                if ability.moment == "window" and ability.condition(game, you)
            ]
        candidates += [c for c in you.hand if isinstance(c, Card) and c.fast and c.kind == "asset"]
    if (act := game.act) and (not act.objective or act.objective(game)):
        needed = game.printed_value(act.threshold, act.per_investigator)
        if sum(each.clues for each in spenders(game, act)) >= needed:
            candidates.append("advance-act")
    return candidates


def _check(game: Game, choice: Offer | Card | str) -> None:
    if isinstance(choice, Offer):
        check_offer(game, choice)
    elif isinstance(choice, Card):
        check_fast_asset(game, game.named(str(choice.owner)), choice)
    elif choice == "advance-act":
        check_advance(game)


def check_fast_asset(game: Game, investigator: Investigator, card: Card) -> None:
    if game.phase and game.active is not investigator:
        raise IllegalMove("fast", _("A fast asset is played only in its owner's turn."))
    check_playable(game, investigator, card)
    check_can_enter(game, card)


def play_without_an_action(game: Game, investigator: Investigator, card: Card, rule: str) -> None:
    game.record(
        rule,
        _("{investigator} plays {card:the}, which takes no action and provokes no attack."),
        investigator=investigator,
        card=card,
    )
    pay_for_card(game, investigator, card)
    bring_in(game, investigator, card)


def bring_in(game: Game, investigator: Investigator, card: Card) -> None:
    """An asset that has been paid for."""
    played = Event("card-played", investigator, card)
    happen(game, played, lambda: put_into_play(game, investigator, card))
