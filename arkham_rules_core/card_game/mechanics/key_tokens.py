"""Key tokens, which pass between locations, enemies and investigators."""

from collections.abc import Sequence

from arkham_rules_core.card_game.effects.guards import check_in_play, is_in_play
from arkham_rules_core.card_game.effects.permission import check_no_peril
from arkham_rules_core.card_game.procedures.actions.action_steps import Action, take
from arkham_rules_core.card_game.state.cards import Marker, Printed
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

KEYS = tuple(
    f"{colour}-key" for colour in ("red", "blue", "green", "yellow", "purple", "black", "white")
)


class KeyToken(Marker):
    def host_leaves(self, game: Game, host: Printed) -> None:
        taker = _who_removes(game, host) if isinstance(host, Enemy) else None
        if at := game.place_of(host):
            _put(game, self.name, taker or game.map[at])


def _who_removes(game: Game, enemy: Enemy) -> Investigator | None:
    frame = game.frame
    if defeats := [e for e in frame.events if e.name == "enemy-defeated" and e.subject is enemy]:
        you = defeats[-1].investigator
    else:
        by_a_player = frame.in_action or (frame.source and not frame.source.is_scenario_card)
        you = frame.you if by_a_player else None
    return you if you and not you.eliminated else None


def _put(game: Game, key: str, on: Printed) -> None:
    for card in [*game.investigators, *game.in_play]:
        card.markers = [each for each in card.markers if each.name != key]
    on.markers.append(KeyToken(key))
    if isinstance(on, Investigator):
        sentence = _("{investigator} takes control of {card:the}.")
        game.record("key-tokens", sentence, investigator=on, card=key)
    else:
        game.record("key-tokens", _("{key:the} is placed on {card:the}."), key=key, card=on)


@checked
def keys_on(card: Printed) -> list[str]:
    return [each.name for each in card.markers if isinstance(each, KeyToken)]


@checked
def place_key(game: Game, key: str, *, on: Printed) -> None:
    """What the setup or a card does."""
    if is_in_play(game, on):
        _put(game, known("key", key, KEYS), on)


@checked
def take_keys(game: Game, you: Investigator) -> None:
    """The free ability that takes every key of your location."""
    check_in_play(game, you)
    check_no_peril(game, you)
    location = game.map[game.where(you)]
    if location.clues or not keys_on(location):
        raise IllegalMove("key-tokens", _("This needs a location with a key and no clues."))
    for key in keys_on(location):
        _put(game, key, you)


@checked
def give_keys(game: Game, you: Investigator, keys: Sequence[str], *, to: Investigator) -> None:
    """The action that hands over any number of your keys."""
    check_in_play(game, to)
    if to is you or to.at != game.where(you) or not keys or set(keys) - set(keys_on(you)):
        sentence = _(
            "An investigator can give only their own keys, "
            "to another investigator at their location."
        )
        raise IllegalMove("key-tokens", sentence)

    def hand_over() -> None:
        for key in keys:
            _put(game, key, to)

    take(game, you, Action(["activate"], hand_over))
