"""Practice cards that change other cards: they attach, blank, move, search, seal and borrow."""

from functools import partial

from arkham_rules_core.card_game.effects.assets import (
    attach,
    discard_from_play,
    put_in_threat_area,
    take_control,
)
from arkham_rules_core.card_game.effects.bag import seal
from arkham_rules_core.card_game.effects.enemy_harm import damage_enemy
from arkham_rules_core.card_game.effects.gains import gain_resources
from arkham_rules_core.card_game.effects.harm import deal, heal
from arkham_rules_core.card_game.effects.lasting import delay, lasting
from arkham_rules_core.card_game.effects.travel import move_enemy
from arkham_rules_core.card_game.effects.wording import cancel
from arkham_rules_core.card_game.procedures.actions.fight_and_evade import (
    can_attack,
    perform_attack,
)
from arkham_rules_core.card_game.procedures.decks.player_deck import draw_cards
from arkham_rules_core.card_game.procedures.decks.searching import search
from arkham_rules_core.card_game.state.abilities import Ability
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.constants import Modifier
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.language.messages import _


def _here(game: Game, you: Investigator) -> list[Enemy]:
    return game.enemies_at(game.where(you))


def _this(game: Game) -> Card:
    assert isinstance(game.source, Card)
    return game.source


def _enemy(game: Game) -> Enemy:
    assert isinstance(game.target, Enemy)
    return game.target


def _event(name: str, text: str, *abilities: Ability) -> Card:
    return Card(name, "event", cost=1, text=text, abilities=abilities)


def _attach_here(game: Game, you: Investigator) -> None:
    attach(game, _this(game), game.map[you.at])


def _discard_this(game: Game, you: Investigator) -> None:
    discard_from_play(game, _this(game))


def hunting_knife() -> Card:
    def if_alone(game: Game, you: Investigator) -> int:
        return 1 if game.test and game.enemies_engaged_with(you) == [game.test.enemy] else 0

    text = _("Action: Fight, with +1 damage against the only enemy engaged with you.")
    stab = partial(perform_attack, damage=if_alone)
    ability = Ability("action", stab, designators=["fight"], changes=can_attack)
    return Card("hunting-knife", "asset", cost=2, slots=["hand"], text=text, abilities=[ability])


def ash_wand() -> Card:
    def is_a_skull(game: Game, you: Investigator) -> bool:
        return game.event.token == "skull"

    def cast(game: Game, you: Investigator) -> None:
        backlash = Ability("token-revealed", partial(deal, horror=1), condition=is_a_skull)
        delay(game, you, backlash, until="test")
        perform_attack(game, you, skill="willpower")

    text = _(
        "Action: Fight, with willpower instead of combat. If you reveal a skull, take 1 horror."
    )
    ability = Ability("action", cast, designators=["fight"], changes=can_attack)
    return Card("ash-wand", "asset", cost=2, slots=["arcane"], text=text, abilities=[ability])


def night_porter() -> Card:
    text = _("Free ability, discard it: deal 1 damage to an enemy at your location.")
    ability = Ability(
        "window",
        lambda game, you: damage_enemy(game, _enemy(game), 1, by=you),
        targets=_here,
        extra_cost=_discard_this,
    )
    return Card(
        "night-porter", "asset", cost=2, slots=["ally"], health=2, text=text, abilities=[ability]
    )


def door_bar() -> Card:
    text = _(
        "Attach it to your location, where enemies cannot move. "
        "Forced: after an investigator leaves there, discard it."
    )
    falls = Ability(
        "location-left",
        _discard_this,
        forced=True,
        anyone=True,
        condition=lambda game, you: game.event.subject is game.map[str(game.place_of(game.source))],
    )
    bars = Modifier("cannot-move-into", on=lambda game, you, card: isinstance(card, Enemy))
    abilities = [Ability("action", _attach_here), falls]
    return Card("door-bar", "event", text=text, abilities=abilities, modifiers=[bars])


def wax_seal() -> Card:
    def press(game: Game, you: Investigator) -> None:
        _attach_here(game, you)
        if "skull" in game.bag and game.source in game.in_play:
            seal(game, "skull", on=game.source)

    text = _("Attach it to your location, and seal a skull on it.")
    return _event("wax-seal", text, Ability("action", press))


def sleeping_powder() -> Card:
    text = _("Fast. An enemy at your location has a blank text box until the end of the phase.")
    ability = Ability(
        "window",
        lambda game, you: lasting(game, game.target, Modifier("blank"), until="phase"),
        targets=_here,
        changes=lambda game, you: not game.is_blank(game.target),
        lasts=True,
    )
    return _event("sleeping-powder", text, ability)


def withering() -> Card:
    text = _("Fast. An enemy at your location gets −1 health until the end of the round.")
    ability = Ability(
        "window",
        lambda game, you: lasting(game, game.target, Modifier("health", -1), until="round"),
        targets=_here,
        lasts=True,
    )
    return _event("withering", text, ability)


def smelling_salts() -> Card:
    text = _("Fast. Your base combat is 5 until the end of the round.")
    ability = Ability(
        "window", lambda game, you: lasting(game, you, Modifier("combat", base=5), until="round")
    )
    return _event("smelling-salts", text, ability)


def thrown_stone() -> Card:
    def lure(game: Game, you: Investigator) -> None:
        ways, prompt = game.current_map.ways_from(you.at), _("Which connecting location?")
        to = game.choose("to", ways, prompt, who=you.name, why_not="moving-enemies")
        move_enemy(game, _enemy(game), to)

    text = _("Fast. Move an enemy at your location to a connecting location.")
    ability = Ability(
        "window",
        lure,
        targets=_here,
        changes=lambda game, you: bool(game.current_map.ways_from(you.at)),
    )
    return _event("thrown-stone", text, ability)


def card_index() -> Card:
    def look_up(game: Game, you: Investigator) -> None:
        if found := search(game, you, top=3):
            draw_cards(game, you, card=found)

    text = _("Action, exhaust it: search the top 3 cards of your deck for a card, and draw it.")
    ability = Ability("action", look_up, exhausts=True, changes=lambda game, you: bool(you.deck))
    return Card("card-index", "asset", cost=1, text=text, abilities=[ability])


def small_loan() -> Card:
    def on_offer(game: Game, you: Investigator) -> list[Card]:
        others = [each for each in game.investigators_at(you.at) if each is not you]
        return [card for each in others for card in each.assets]

    def borrow(game: Game, you: Investigator) -> None:
        assert isinstance(game.target, Card)
        take_control(game, you, game.target)

    text = _("Take control of an asset of another investigator at your location.")
    return _event("small-loan", text, Ability("action", borrow, targets=on_offer))


def rest_cure() -> Card:
    return Card(
        "rest-cure",
        "event",
        cost="X",
        x_may_be=lambda game, you: range(1, you.horror + 1),
        text=_("Heal X horror."),
        abilities=[Ability("action", lambda game, you: heal(game, you, horror=game.source.x))],
    )


def second_thoughts() -> Card:
    text = _("Fast. Play when you draw an encounter card: cancel all its effects.")
    ability = Ability("encounter-drawn", lambda game, you: cancel(game), timing="when")
    return _event("second-thoughts", text, ability)


def crossroads() -> Card:
    text = _("Gain 1 resource.")
    return Card("crossroads", "event", cost=None, text=text, revelation=gain_resources)


def _stay(game: Game, you: Investigator) -> None:
    put_in_threat_area(game, you, _this(game))


def frayed_nerves() -> Card:
    text = _("It stays in your threat area. You get −1 sanity.")
    return Card("frayed-nerves", "treachery", text=text, revelation=_stay, bonus={"sanity": -1})


def numb_arm() -> Card:
    text = _("It stays in your threat area. You have 1 hand slot fewer.")
    fewer = Modifier("hand-slots", -1)
    return Card("numb-arm", "treachery", text=text, revelation=_stay, modifiers=[fewer])


def shackle() -> Card:
    text = _("It stays in your threat area.")
    return Card(
        "shackle", "asset", cost=None, weakness=True, slots=["hand"], text=text, revelation=_stay
    )


def gargoyle() -> Enemy:
    immune = Modifier("immune-to-player-cards", on="this")
    text = _("Immune to the effects of player cards.")
    return Enemy("gargoyle", text=text, modifiers=[immune], victory=0)
