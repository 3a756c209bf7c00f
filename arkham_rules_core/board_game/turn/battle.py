"""The final battle."""

from arkham_rules_core.board_game.effects.devouring import devour
from arkham_rules_core.board_game.effects.endings import check_survivors, end_game
from arkham_rules_core.board_game.effects.guards import check_not_over
from arkham_rules_core.board_game.effects.possessions import discard
from arkham_rules_core.board_game.procedures.final_battle.ancient_one_attacks import (
    attack_investigators,
    start_of_battle_text,
)
from arkham_rules_core.board_game.procedures.final_battle.investigator_attacks import (
    attack_ancient_one,
    check_battle,
)
from arkham_rules_core.board_game.procedures.movement.side_actions import offer_extras
from arkham_rules_core.board_game.procedures.mythos.phase import discard_mythos_cards
from arkham_rules_core.board_game.procedures.new_investigators import replace_devoured
from arkham_rules_core.board_game.procedures.upkeep_steps import take_upkeep
from arkham_rules_core.board_game.state.board import LOST
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import ThisTurn
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _

from .seating import pass_first_player


@checked
def final_battle(game: Game) -> None:
    """From the awakening to the end of the game."""
    start_battle(game)
    while not game.outcome:
        battle_round(game)


@checked
def start_battle(game: Game) -> None:
    check_not_over(game)
    name = check_battle(game)
    if game.battle_round is not None:
        raise IllegalMove("start-of-battle", _("The battle has already started."))
    game.battle_round, game.phase = 0, None
    if name == "azathoth":
        game.record("azathoth", _("Azathoth is awake, and there is no battle."))
        end_game(game, "defeat")
        return
    game.record("start-of-battle", _("The final battle against {name} begins."), name=name)
    replace_devoured(game)
    check_survivors(game)
    for investigator in game.investigators_at(LOST):
        game.record(
            "who-fights",
            _("{investigator:the} is lost in time and space."),
            investigator=investigator,
        )
        devour(game, investigator)
    if game.outcome:
        return
    game.record(
        "who-fights",
        _("{team:the} {team:joins|p=join} the battle, regardless of position on the board."),
        team=game.turn_order,
        joins=True,
    )
    if cards := game.cards_in_play:
        game.environment = game.rumor = None
        discard_mythos_cards(game)
        game.record(
            "start-of-battle",
            Plural("The {cards} card is discarded.", "The {cards} cards are discarded."),
            cards=cards,
            count=len(cards),
        )
    for investigator in game.turn_order:
        discard(game, investigator, [card for card in investigator.cards if card.wards])
    start_of_battle_text(game, name)


@checked
def battle_round(game: Game) -> None:
    """Upkeep and trades, the investigators' attacks, and the Ancient One's."""
    check_not_over(game)
    name = check_battle(game)
    if game.battle_round is None:
        raise IllegalMove("start-of-battle", _("The start of the battle comes first."))
    game.battle_round += 1
    game.record("battle-rounds", _("Round {number} begins."), number=game.battle_round)
    game.phase = "upkeep-phase"
    for investigator in game.turn_order:
        investigator.turn = ThisTurn()
        take_upkeep(game, investigator)
    pass_first_player(game)
    for investigator in game.turn_order:
        offer_extras(
            game, investigator, "regroup", _("Do you do anything before the attacks?"), "done"
        )
    game.phase = "final-battle"
    for investigator in game.turn_order:
        if not game.outcome:
            attack_ancient_one(game, investigator)
    if not game.outcome:
        attack_investigators(game, name)
