"""What single monsters do in combat, beyond their numbers."""

from arkham_rules_core.board_game.effects.checks import skill_check
from arkham_rules_core.board_game.effects.devouring import devour
from arkham_rules_core.board_game.effects.possessions import discard, draw_cards, gain_clues
from arkham_rules_core.board_game.effects.travel import (
    gates_home,
    lose_in_time_and_space,
    place,
    return_to_arkham,
    return_to_cup,
    take_off_board,
)
from arkham_rules_core.board_game.state.board import OUT_OF_PLAY, distance
from arkham_rules_core.board_game.state.cards import DEPUTYS_REVOLVER, Card
from arkham_rules_core.board_game.state.fights import Combat
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.modifiers import in_words, modifiers
from arkham_rules_core.board_game.state.monsters import Monster
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


def announce_changes(game: Game, monster: Monster) -> None:
    for rule, change in modifiers(game, monster.name):
        changes = in_words(change)
        game.record(
            rule, _("In this game, {monster:the} has {changes}."), monster=monster, changes=changes
        )


def meet_the_black_man(game: Game, investigator: Investigator, monster: Monster) -> None:
    game.record("black-man", _("{monster:the} calls for a Luck check first."), monster=monster)
    passed = skill_check(game, investigator, "luck", -1)
    return_to_cup(game, [monster])
    game.record("black-man", _("{monster:the} goes back to the cup."), monster=monster)
    if passed:
        gain_clues(game, investigator, 2, rule="black-man")
    else:
        devour(game, investigator)


def resists_the_bloated_woman(game: Game, investigator: Investigator, monster: Monster) -> bool:
    game.record("bloated-woman", _("{monster:the} calls for a Will check first."), monster=monster)
    if not (passed := skill_check(game, investigator, "will", -2)):
        game.record(
            "bloated-woman",
            _("The Horror check and the first Combat check both fail."),
            is_a="stunned",
        )
    return passed


def _nightgaunt(game: Game, combat: Combat) -> None:
    investigator, combat.over = combat.investigator, True
    gates = list(game.gates) if investigator.in_arkham else gates_home(game, investigator)
    if not gates:
        game.record("nightgaunt", _("There is no gate to be dropped through, so the combat ends."))
    elif not investigator.in_arkham:
        game.record("nightgaunt", _("The nearest gate is the one back to Arkham."))
        return_to_arkham(game, investigator)
    else:
        nearest = min(distance(investigator.at, gate) for gate in gates)
        gate = game.choose(
            "nearest_gate",
            [gate for gate in gates if distance(investigator.at, gate) == nearest],
            _("Which of the nearest gates do you go through?"),
            who=investigator.name,
            why_not=lambda _at: IllegalMove("nightgaunt", _("That is not the nearest open gate.")),
        )
        game.record(
            "nightgaunt",
            _(
                "{investigator:the} is dropped through the gate {gate:at}, into the first area "
                "of {end:the}."
            ),
            investigator=investigator,
            gate=gate,
            path=place(investigator, game.gates[gate]),
            is_a="drop",
        )


def _dimensional_shambler(game: Game, combat: Combat) -> None:
    combat.over = True
    game.record(
        "dimensional-shambler", _("{monster:the} drags its victim away."), monster=combat.monster
    )
    lose_in_time_and_space(game, combat.investigator)


def _elder_thing(game: Game, combat: Combat) -> None:
    investigator = combat.investigator
    arms = [card for card in investigator.cards if card.is_weapon or card.is_spell]
    options: list[Card | str] = [*arms]
    if all(card.name == DEPUTYS_REVOLVER.name for card in arms):
        options.append("nothing")
    prompt = _("Which weapon or Spell is lost?")
    lost = game.choose(
        "lose",
        options,
        prompt,
        who=investigator.name,
        why_not=lambda _card: IllegalMove(
            "elder-thing", _("It takes one of your weapons or Spells.")
        ),
    )
    if isinstance(lost, Card):
        sentence = _("{monster:the} takes {lost:the}.")
    else:
        sentence = _("{monster:the} takes no weapon or Spell.")
    game.record("elder-thing", sentence, monster=combat.monster, lost=lost)
    if isinstance(lost, Card):
        discard(game, investigator, [lost])
        combat.hands.working = [spell for spell in combat.hands.working if spell is not lost]


SPECIAL_DAMAGE = {
    "nightgaunt": _nightgaunt,
    "dimensional-shambler": _dimensional_shambler,
    "elder-thing": _elder_thing,
}
BOXED_WHEN_DEFEATED = ("mi-go", "warlock")


def box_for_a_reward(game: Game, investigator: Investigator, monster: Monster) -> None:
    take_off_board(game, monster, OUT_OF_PLAY)
    game.box.append(monster.name)
    rule = "mi-go-and-warlock"
    game.record(
        rule,
        _("It goes back in the box instead of becoming a trophy."),
        monster=monster,
        joins=True,
    )
    if monster.name == "mi-go":
        draw_cards(game, investigator, "unique-item", rule=rule)
    else:
        gain_clues(game, investigator, 2, rule=rule)
