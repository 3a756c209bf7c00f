"""Practice treacheries and weaknesses."""

from functools import partial

from arkham_rules_core.card_game.effects.assets import attach, discard_from_play, put_in_threat_area
from arkham_rules_core.card_game.effects.elimination import suffer_trauma
from arkham_rules_core.card_game.effects.gains import lose_actions, lose_resources
from arkham_rules_core.card_game.effects.harm import deal
from arkham_rules_core.card_game.effects.progress import add_doom
from arkham_rules_core.card_game.effects.wording import (
    Option,
    choose_option,
    each_chooses,
    for_each,
)
from arkham_rules_core.card_game.procedures.decks.hand import discard_from_hand
from arkham_rules_core.card_game.procedures.decks.player_deck import shuffle_into_deck
from arkham_rules_core.card_game.procedures.enemies.single_attack import enemy_attacks
from arkham_rules_core.card_game.procedures.skill_tests.skill_test_steps import skill_test
from arkham_rules_core.card_game.state.abilities import Ability, Effect
from arkham_rules_core.card_game.state.cards import Card, Drawable
from arkham_rules_core.card_game.state.enemies import Enemy, only
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _


def _this(game: Game) -> Card:
    assert isinstance(game.source, Card)
    return game.source


def _stay(game: Game, you: Investigator) -> None:
    put_in_threat_area(game, you, _this(game))


def _discard_this(game: Game, you: Investigator) -> None:
    if isinstance(card := game.source, Drawable) and card in [*game.in_play, *you.hand]:
        discard_from_play(game, card)


def _margin(game: Game) -> int:
    return game.test.margin if game.test else 0


def _treachery(name: str, text: str, revelation: Effect) -> Card:
    return Card(name, "treachery", text=text, revelation=revelation)


_SHAKE_OFF = Ability("action", _discard_this, actions=2)
_PAY_OR_BLEED = (
    Option(
        "lose-a-resource", partial(lose_resources, count=1), lambda game, you: you.resources > 0
    ),
    Option("take-damage", partial(deal, damage=1)),
)


def cold_draught() -> Card:
    return _treachery("cold-draught", _("Take 1 horror."), partial(deal, horror=1))


def falling_slate() -> Card:
    effect = partial(deal, damage=1, direct=True)
    return _treachery("falling-slate", _("Take 1 direct damage."), effect)


def creeping_dread() -> Card:
    def shaken(game: Game, you: Investigator) -> None:
        for_each(game, _margin(game), lambda amount: deal(game, you, horror=amount))

    text = _("Test willpower against 3. Take 1 horror for each point that you fail by.")
    test = partial(skill_test, skill="willpower", difficulty=3, on_failure=shaken)
    return _treachery("creeping-dread", text, test)


def pickpockets() -> Card:
    def robbed(game: Game, you: Investigator) -> None:
        pick = partial(choose_option, game, you, _PAY_OR_BLEED, must=True)
        for_each(game, _margin(game), lambda _one: pick(), choice=True)

    text = _(
        "Test agility against 3. For each point that you fail by, you must lose 1 resource or "
        "take 1 damage."
    )
    test = partial(skill_test, skill="agility", difficulty=3, on_failure=robbed)
    return _treachery("pickpockets", text, test)


def toll_bridge() -> Card:
    text = _("Each investigator chooses: lose 1 resource, or take 1 damage.")
    return _treachery("toll-bridge", text, lambda game, you: each_chooses(game, _PAY_OR_BLEED))


def lights_out() -> Card:
    text = _("Test willpower against 3. If you fail, take 2 horror.")
    test = partial(skill_test, skill="willpower", difficulty=3, on_failure=partial(deal, horror=2))
    return Card("lights-out", "treachery", text=text, revelation=test, peril=True)


def false_alarm() -> Card:
    effect = partial(lose_resources, count=1)
    return Card(
        "false-alarm", "treachery", text=_("Lose 1 resource."), revelation=effect, surge=True
    )


def lost_time() -> Card:
    return _treachery("lost-time", _("Lose 1 action."), lose_actions)


def _provoke(game: Game, you: Investigator) -> None:
    for enemy in game.enemies_engaged_with(you):
        if enemy in game.enemies and not game.over:
            enemy_attacks(game, enemy, you)


def sudden_lunge() -> Card:
    return _treachery("sudden-lunge", _("Each enemy engaged with you attacks you."), _provoke)


def faraway_bell() -> Card:
    return _treachery(
        "faraway-bell", _("Add 1 doom to the agenda."), lambda game, you: add_doom(game)
    )


def clock_strikes() -> Card:
    text = _("Add 1 doom to the agenda. This can make it advance.")
    return _treachery("clock-strikes", text, lambda game, you: add_doom(game, can_advance=True))


def slippery_fingers() -> Card:
    text = _("Choose and discard 1 card from your hand.")
    return _treachery("slippery-fingers", text, discard_from_hand)


def gust_of_wind() -> Card:
    text = _("Discard 1 random card from your hand.")
    return _treachery("gust-of-wind", text, partial(discard_from_hand, at_random=True))


def rooted() -> Card:
    text = _("It stays in your threat area. You cannot move. Two actions: discard it.")
    return Card(
        "rooted", "treachery", text=text, revelation=_stay, forbids=["move"], abilities=[_SHAKE_OFF]
    )


def clouded_mind() -> Card:
    text = _("It stays in your threat area. Your hand limit is 4. Two actions: discard it.")
    return Card(
        "clouded-mind",
        "treachery",
        text=text,
        revelation=_stay,
        hand_limit=4,
        abilities=[_SHAKE_OFF],
    )


def open_wound() -> Card:
    text = _(
        "It stays in your threat area. Forced: at the end of your turn, take 1 damage. "
        "Two actions: discard it."
    )
    bleed = Ability("turn-ends", partial(deal, damage=1), timing="at", forced=True)
    return Card(
        "open-wound", "treachery", text=text, revelation=_stay, abilities=[bleed, _SHAKE_OFF]
    )


def cobwebs() -> Card:
    text = _("Attach it to your location. Two actions: discard it.")
    return Card(
        "cobwebs",
        "treachery",
        text=text,
        revelation=lambda game, you: attach(game, _this(game), game.map[you.at]),
        abilities=[_SHAKE_OFF],
    )


def secret_fear() -> Card:
    text = _("You get −1 willpower. Two actions: discard it.")
    return Card(
        "secret-fear",
        "treachery",
        text=text,
        hidden=True,
        bonus={"willpower": -1},
        abilities=[_SHAKE_OFF],
    )


def sleepless_night() -> Card:
    effect = partial(deal, horror=1)
    return Card(
        "sleepless-night", "treachery", text=_("Take 1 horror."), revelation=effect, weakness=True
    )


def unpaid_bills() -> Card:
    effect = partial(lose_resources, count=2)
    return Card(
        "unpaid-bills", "treachery", text=_("Lose 2 resources."), revelation=effect, weakness=True
    )


def bad_penny() -> Card:
    return Card(
        "bad-penny",
        "treachery",
        text=_("Shuffle it into your deck."),
        revelation=lambda game, you: shuffle_into_deck(game, you, _this(game)),
        weakness=True,
    )


def guilty_secret() -> Card:
    text = _("It stays in your threat area. Forced: when the game ends, suffer 1 mental trauma.")
    scar = partial(suffer_trauma, kind="mental-trauma")
    ability = Ability("game-ends", scar, timing="when", forced=True)
    return Card(
        "guilty-secret",
        "treachery",
        text=text,
        revelation=_stay,
        weakness=True,
        abilities=[ability],
    )


def dead_weight() -> Card:
    return Card("dead-weight", "asset", cost=2, weakness=True)


@checked
def debt_collector(bearer: str) -> Enemy:
    return Enemy("debt-collector", weakness=True, hunter=True, prey=only(bearer))
