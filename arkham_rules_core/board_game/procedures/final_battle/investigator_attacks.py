"""An investigator's attack on the Ancient One."""

from arkham_rules_core.board_game.effects.checks import roll_check
from arkham_rules_core.board_game.effects.collapse import collapse_at_zero
from arkham_rules_core.board_game.effects.endings import end_game
from arkham_rules_core.board_game.effects.guards import check_in_play
from arkham_rules_core.board_game.procedures.combat.weapons import (
    add_bonuses,
    cast_in_combat,
    check_castable,
    spend_weapons,
    take_up_arms,
)
from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.board import LOST
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.fights import Hands
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


def check_battle(game: Game) -> str:
    """Return the Ancient One's name."""
    if not game.awake:
        raise IllegalMove("awakening", _("The Ancient One is still asleep."))
    if not game.ancient_one:
        raise ValueError('Say which Ancient One is fought, as in Game(ancient_one="yig").')
    return game.ancient_one


@checked
def attack_ancient_one(game: Game, investigator: Investigator) -> None:
    """One Combat check, after any spells."""
    check_in_play(game, investigator)
    name = check_battle(game)
    if name == "azathoth":
        raise IllegalMove("azathoth", _("There is no battle against Azathoth."))
    if investigator.at == LOST:
        raise IllegalMove(
            "who-fights",
            _("{investigator:the} is lost in time and space."),
            investigator=investigator,
        )
    if investigator.turn.attacked:
        raise IllegalMove("attacking-the-ancient-one", _("Each survivor attacks once a round."))
    investigator.turn.attacked = True
    hands, sheet = Hands(investigator), game.ancient_sheet
    if not _prepare(game, hands):
        return
    cards = take_up_arms(game, hands)
    if (rating := sheet.combat_rating) is None:
        rating = -game.terror
        game.record(
            "hastur",
            _("Hastur's combat rating depends on the terror level, which is {terror}."),
            terror=game.terror,
        )
    game.record(
        "attacking-the-ancient-one",
        _("{investigator:the} attacks {ancient_one}, whose combat rating is {rating:+}."),
        investigator=investigator,
        ancient_one=name,
        rating=rating,
    )
    modifier = rating + add_bonuses(game, cards, [sheet.defence] if sheet.defence else [])
    rolled = roll_check(game, investigator, "combat", modifier)
    spend_weapons(game, hands, cards)
    _pool_successes(game, rolled)
    if hands.working and not game.outcome:
        game.record(
            "spells-in-battle",
            _("{spells:the} must be cast again next round."),
            spells=hands.working,
        )


def _prepare(game: Game, hands: Hands) -> bool:
    """Cast any spells. Say if the investigator then attacks."""
    investigator = hands.investigator
    while not investigator.devoured:
        spells = [card for card in investigator.cards if card.is_combat_spell and not card.weakens]
        candidates: list[Card | str] = ["attack", "go-on", *spells]
        choice = game.choose_allowed(
            "action",
            candidates,
            _("Do you attack the Ancient One?"),
            who=investigator.name,
            check=lambda each: None if isinstance(each, str) else check_castable(hands, each),
            otherwise="attacking-the-ancient-one",
        )
        if isinstance(choice, str):
            return choice == "attack"
        cast_in_combat(game, hands, choice)
        collapse_at_zero(game, investigator)
    return False


def _pool_successes(game: Game, rolled: int) -> None:
    total = game.successes + rolled
    removed = min(game.doom, total // game.players)
    game.doom -= removed
    game.successes = total - removed * game.players
    if not rolled and not removed:
        sentence = _("With no success, the attack does nothing.")
    elif not removed:
        sentence = _("The team now has {pooled}, and needs {players} to remove a doom token.")
    elif game.successes:
        sentence = _(
            "The team now has {pooled}. With {team}, that removes {tokens} and leaves "
            "{spare} for later."
        )
    else:
        sentence = _("The team now has {pooled}. With {team}, that removes {tokens}.")
    game.record(
        "pooled-successes",
        sentence,
        team=counted.players(game.players),
        pooled=counted.successes(total),
        tokens=counted.doom_tokens(removed),
        spare=counted.successes(game.successes),
        joins=True,
        rolled=rolled,
        total=total,
        players=game.players,
        removed=removed,
        left=game.successes,
    )
    if not game.doom:
        game.record("victory-in-battle", _("The last doom token is gone."))
        end_game(game, "victory")
