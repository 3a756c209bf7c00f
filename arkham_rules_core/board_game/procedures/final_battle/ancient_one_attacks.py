"""What each Ancient One does when the battle starts, and in every round."""

from arkham_rules_core.board_game.effects.checks import skill_check
from arkham_rules_core.board_game.effects.conditions import curse
from arkham_rules_core.board_game.effects.devouring import devour
from arkham_rules_core.board_game.effects.dice import roll_die, successes
from arkham_rules_core.board_game.effects.harm import TRAITS, lower_maximum, suffer
from arkham_rules_core.board_game.effects.possessions import discard, items_at_risk
from arkham_rules_core.board_game.effects.trophies import give_back_trophy
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.language.messages import _


def start_of_battle_text(game: Game, name: str) -> None:
    for investigator in game.turn_order:
        if name == "ithaqua":
            _blow_items_away(game, investigator)
        elif name == "yig" and investigator.cursed:
            game.record(name, _("{investigator:the} is already Cursed."), investigator=investigator)
            devour(game, investigator)
        elif name == "yig":
            game.record(name, _("Yig curses {investigator:the}."), investigator=investigator)
            curse(game, investigator)
        else:
            _devour_if_empty_handed(game, name, investigator)


def _blow_items_away(game: Game, investigator: Investigator) -> None:
    for card in items_at_risk(game, investigator):
        die = roll_die(game, investigator, "item_die")
        if kept := successes(investigator, [die]):
            sentence = _("{investigator:the} rolls a {die}, and keeps {card:the}.")
        else:
            sentence = _("{investigator:the} rolls a {die}, and discards {card:the}.")
        game.record("ithaqua", sentence, investigator=investigator, card=card, die=die)
        if not kept:
            discard(game, investigator, [card])


def attack_investigators(game: Game, name: str) -> None:
    for investigator in game.turn_order:
        game.record(
            "ancient-one-attacks",
            _("{ancient_one} attacks {investigator:the}."),
            ancient_one=name,
            investigator=investigator,
        )
        if skill := game.ancient_sheet.attack_skill:
            _falling_check(game, name, investigator, skill)
        else:
            prompt = _("Which maximum is lowered?")
            trait = game.choose("maximum", TRAITS, prompt, who=investigator.name, why_not=name)
            lower_maximum(game, investigator, trait)
    if name == "cthulhu" and game.doom < game.doom_track and not game.outcome:
        game.doom += 1
        game.record(name, _("Cthulhu regains a doom token, and now has {doom}."), doom=game.doom)


def _falling_check(game: Game, name: str, investigator: Investigator, skill: str) -> None:
    assert game.battle_round
    modifier, sheet = 2 - game.battle_round, game.ancient_sheet
    game.record(
        "falling-checks",
        _("In round {number}, the check has a {modifier:+} modifier."),
        number=game.battle_round,
        modifier=modifier,
        joins=True,
    )
    if not skill_check(game, investigator, skill, modifier):
        game.record(name, _("{ancient_one:of} attack lands."), ancient_one=name, joins=True)
        if sheet.takes:
            _take_one(game, name, investigator)
        else:
            suffer(game, investigator, sanity=sheet.harm[0], stamina=sheet.harm[1])
    _devour_if_empty_handed(game, name, investigator)


def _stakes(game: Game, investigator: Investigator) -> list[str]:
    return {
        "clue": ["clue"] * investigator.clues,
        "monster-trophy": investigator.monster_trophies,
        "gate-trophy": investigator.gate_trophies,
    }[str(game.ancient_sheet.takes)]


def _take_one(game: Game, name: str, investigator: Investigator) -> None:
    if not (stakes := list(dict.fromkeys(_stakes(game, investigator)))):
        return
    lost = game.choose("lose", stakes, _("Which is lost?"), who=investigator.name, why_not=name)
    if lost == "clue":
        sentence = _("{investigator:the} loses a Clue.")
    else:
        sentence = _("{investigator:the} loses the {lost} trophy.")
    game.record(name, sentence, investigator=investigator, lost=lost, joins=True)
    if lost == "clue":
        investigator.clues -= 1
    else:
        give_back_trophy(game, investigator, lost)


def _devour_if_empty_handed(game: Game, name: str, investigator: Investigator) -> None:
    if (takes := game.ancient_sheet.takes) and not _stakes(game, investigator):
        game.record(
            name,
            _("{investigator:the} has no {takes} left, which is fatal in this battle."),
            investigator=investigator,
            takes=takes,
        )
        devour(game, investigator)
