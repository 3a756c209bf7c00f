"""A combat: the Horror check, and then its rounds."""

from arkham_rules_core.board_game.effects.checks import skill_check
from arkham_rules_core.board_game.effects.collapse import collapse_at_zero
from arkham_rules_core.board_game.effects.harm import lose_sanity
from arkham_rules_core.board_game.effects.travel import risk_the_wagon
from arkham_rules_core.board_game.procedures.card_use import check_usable, play_card, usable_cards
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.fights import Combat, Hands
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.monsters import WITH_A_NUMBER, Monster
from arkham_rules_core.board_game.state.readings import HAND_OF_AN_EARLY_SPELL
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import Plural, _

from .monster_texts import announce_changes, meet_the_black_man, resists_the_bloated_woman
from .results import defeat, fighting_skill, is_stalemate, take_damage
from .weapons import add_bonuses, cast_in_combat, check_castable, spend_weapons, take_up_arms


def play_combat(game: Game, investigator: Investigator, monster: Monster, *, caught: bool) -> None:
    """`caught` is for a combat that a failed Evade check starts."""
    game.combat = combat = Combat(Hands(investigator), monster, game.marker(monster.name))
    investigator.turn.stopped = True
    investigator.turn.faced.append(monster)
    if points := investigator.movement_points:
        investigator.movement_points = 0
        game.record(
            "combat-ends-the-move",
            Plural(
                "Entering combat ends the move, so the last movement point is lost.",
                "Entering combat ends the move, so the {count} remaining movement points are lost.",
            ),
            points=points,
            count=points,
        )
    announce_changes(game, monster)
    if caught:
        take_damage(game, combat, "failed-evade", evading=True)
    if _goes_on(game, combat):
        game.record(
            "one-against-one",
            _("{investigator:the} faces {monster:the} alone in combat."),
            investigator=investigator,
            monster=monster,
            is_a="combat-begins",
        )
        if monster.name == "black-man":
            meet_the_black_man(game, investigator, monster)
        else:
            _horror_and_rounds(game, combat)
    game.combat = None
    risk_the_wagon(game, investigator)


def _goes_on(game: Game, combat: Combat) -> bool:
    return not (combat.over or combat.investigator.devoured or game.halted)


def _horror_and_rounds(game: Game, combat: Combat) -> None:
    investigator, hands = combat.investigator, combat.hands
    if any(card.is_combat_spell for card in investigator.ready):
        _cast_until(
            game,
            combat,
            "before_horror",
            ["go-on"],
            _("Do you cast a spell before the Horror check?"),
        )
        if hands.just_cast and game.table.reading(HAND_OF_AN_EARLY_SPELL) == "free-again":
            hands.just_cast.clear()
    stunned = False
    if _goes_on(game, combat):
        if combat.monster.name == "bloated-woman":
            stunned = not resists_the_bloated_woman(game, investigator, combat.monster)
        _horror_check(game, combat, stunned)
    number = 0
    while _goes_on(game, combat):
        number += 1
        if is_stalemate(combat):
            game.record(
                "stalemate",
                _("{investigator:the} cannot win, flee or be hurt, so Sanity drops to 0."),
                investigator=investigator,
            )
            investigator.sanity = 0
            collapse_at_zero(game, investigator)
            return
        game.record(
            "combat-rounds",
            _("Round {number} begins."),
            number=number,
            quiet=number == 1,
            joins=number == 1,
        )
        action = _cast_until(
            game, combat, "action", ["attack", "flee"], _("Do you attack, or flee?")
        )
        if action == "flee":
            _flee(game, combat)
        elif action == "attack" and stunned:
            stunned = False
            take_damage(game, combat, "bloated-woman")
        elif action == "attack":
            _attack(game, combat)
        hands.just_cast.clear()


def _cast_until(
    game: Game, combat: Combat, key: str, actions: list[str], prompt: str
) -> str | None:
    """Let spells be cast and cards be used until one of `actions` is chosen, or the combat ends."""
    investigator = combat.investigator

    def check(choice: Card | str) -> None:
        if isinstance(choice, Card) and choice.effect:
            if game.visitors:
                reason = _("No card is used until the encounter is finished.")
                raise IllegalMove("not-during-an-encounter", reason)
            check_usable(game, investigator, choice)
        elif isinstance(choice, Card):
            check_castable(combat.hands, choice)
        elif choice == "trade":
            raise IllegalMove("trading", _("Nobody trades during a combat."))
        elif choice == "flee" and "ambush" in combat.abilities:
            raise IllegalMove("ambush", _("Nobody flees from a monster with Ambush."))

    while _goes_on(game, combat):
        spells = [card for card in investigator.cards if card.is_combat_spell]
        candidates: list[Card | str] = [*actions, *spells, *usable_cards(investigator), "trade"]
        choice = game.choose_allowed(
            key, candidates, prompt, who=investigator.name, check=check, otherwise="combat-rounds"
        )
        if isinstance(choice, str):
            return choice
        if choice.effect:
            play_card(game, investigator, choice)
            continue
        if key == "before_horror":
            game.record("any-phase-spells", _("A spell may be cast before the Horror check."))
        if cast_in_combat(game, combat.hands, choice) and choice.weakens:
            _weaken(game, combat, choice)
        collapse_at_zero(game, investigator)
    return None


def _weaken(game: Game, combat: Combat, spell: Card) -> None:
    options = [name for name in combat.abilities if name != "magical-immunity"]
    ability = game.choose(
        "ability",
        options or ["nothing"],
        _("Which ability is switched off?"),
        who=combat.investigator.name,
        why_not=lambda _name: IllegalMove(
            "red-sign", _("Only an ability in bold can be chosen, and never Magical Immunity.")
        ),
    )
    combat.switched_off[spell] = ability
    if options:
        sentence = _("{monster:the} loses {ability}, and its toughness is now {toughness}.")
    else:
        sentence = _("{monster:the} now has a toughness of {toughness}.")
    game.record(
        "red-sign",
        sentence,
        monster=combat.monster,
        joins=True,
        toughness=combat.toughness,
        ability=ability,
    )


def _horror_check(game: Game, combat: Combat, stunned: bool) -> None:
    investigator, marker = combat.investigator, combat.marker
    if marker.horror_rating is None:
        game.record(
            "no-horror-rating",
            _("{monster:the} has no horror rating, so there is no Horror check."),
            monster=combat.monster,
            joins=True,
            is_a="no-horror-rating",
        )
        return
    if not stunned:
        game.record(
            "horror-check",
            _("{monster:the} has a horror rating of {rating:+}."),
            rating=marker.horror_rating,
            is_a="attempt",
            monster=combat.monster,
        )
    if stunned or not skill_check(game, investigator, "horror", marker.horror_rating):
        game.record(
            "horror-check",
            Plural(
                "{monster:the} deals {count} horror damage.",
                "{monster:the} deals {count} horror damage.",
            ),
            damage=marker.horror_damage,
            is_a="damage",
            monster=combat.monster,
            count=marker.horror_damage,
        )
        lose_sanity(game, investigator, marker.horror_damage)
    elif "nightmarish" in combat.abilities:
        game.record(
            "nightmarish",
            _("{monster:the} is Nightmarish, so even passing costs Sanity."),
            monster=combat.monster,
        )
        lose_sanity(game, investigator, WITH_A_NUMBER["nightmarish"])


def _flee(game: Game, combat: Combat) -> None:
    investigator, awareness = combat.investigator, combat.marker.awareness
    game.record(
        "fleeing",
        _("{investigator:the} tries to flee from {monster:the}, whose Awareness is {awareness:+}."),
        investigator=investigator,
        awareness=awareness,
        is_a="attempt",
        monster=combat.monster,
    )
    if skill_check(game, investigator, "evade", awareness):
        combat.over = True
        game.record(
            "fleeing", _("The combat ends, and both stay where they are."), joins=True, is_a="fled"
        )
    else:
        take_damage(game, combat, "fleeing", evading=True)


def _attack(game: Game, combat: Combat) -> None:
    investigator, rating = combat.investigator, combat.marker.combat_rating or 0
    cards = take_up_arms(game, combat.hands)
    game.record(
        "fighting",
        _(
            "{investigator:the} attacks {monster:the}, which has a combat rating of "
            "{rating:+} and a toughness of {toughness}."
        ),
        investigator=investigator,
        rating=rating,
        toughness=combat.toughness,
        is_a="attempt",
        monster=combat.monster,
    )
    if (skill := fighting_skill(combat)) != "fight":
        game.record(
            "dark-pharaoh",
            _("{monster:the} is fought with Lore."),
            monster=combat.monster,
            joins=True,
        )
    modifier = rating + add_bonuses(game, cards, combat.abilities)
    passed = skill_check(game, investigator, "combat", modifier, combat.toughness, skill=skill)
    spend_weapons(game, combat.hands, cards)
    if passed:
        defeat(game, combat)
    else:
        take_damage(game, combat, "failed-combat-check")
