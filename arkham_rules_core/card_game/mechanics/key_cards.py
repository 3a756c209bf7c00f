"""Key cards, which are bound to a bearer and are shifted from side to side."""

from dataclasses import dataclass, field

from arkham_rules_core.card_game.effects.guards import (
    is_in_play,
)
from arkham_rules_core.card_game.effects.timing import run_effect
from arkham_rules_core.card_game.effects.zones import move_card
from arkham_rules_core.card_game.state.abilities import (
    Ability,
    Effect,
    Limit,
    LimitUse,
)
from arkham_rules_core.card_game.state.cards import Card, Marker, Printed
from arkham_rules_core.card_game.state.enemies import Enemy
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


@checked
@dataclass(eq=False, repr=False, kw_only=True)
class KeyCard(Card):
    """`stable` and `unstable` are the shift abilities of its two sides."""

    kind: str = "asset"
    stable: Effect
    unstable: Effect
    is_stable: bool = field(default=True, init=False)
    bearer: Printed | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.abilities = [*self.abilities, _SHIFT]

    @property
    def is_scenario_card(self) -> bool:
        return not self.bearer or self.bearer.is_scenario_card

    def held_in_play(self, game: Game) -> IllegalMove | None:
        leaving = [each.subject for each in game.frame.events if each.name == "leaves-play"]
        if self.bearer in leaving or self.bearer not in game.in_play:
            return None
        return IllegalMove(
            "key-cards", _("{card:the} leaves play only with its bearer."), card=self
        )

    def goes_instead(self, game: Game, to: str) -> str:
        return to if to == "attachments" else "set_aside"


class _Bond(Marker):
    """It lies on the bearer, and has the key's name."""

    def host_leaves(self, game: Game, host: Printed) -> None:
        host.markers.remove(self)
        sentence = _("{card:the} is set aside, and stays bound to its bearer.")
        game.record("key-cards", sentence, card=self.name)


def _shift_this(game: Game, you: Investigator) -> None:
    assert isinstance(game.source, KeyCard)
    _shift(game, you, game.source)


_SHIFT = Ability(
    "window",
    _shift_this,
    condition=lambda game, you: not game.source.is_scenario_card,
    limit=Limit("round", scope="maximum"),
)


@checked
def bring_key(game: Game, key: KeyCard, *, bearer: Printed) -> None:
    """It enters play with the bearer that the campaign log names."""
    if is_in_play(game, bearer):
        key.bearer, key.is_stable = bearer, not isinstance(bearer, Enemy)
        move_card(game, key, "attachments", bearer)
        bearer.markers.append(_Bond(key.name))
        game.record("key-cards", _("{card:the} is attached to {host:the}."), card=key, host=bearer)
        _tell_side(game, key)


@checked
def shift_key(game: Game, you: Investigator, key: KeyCard) -> None:
    """What a card means by "shift". To shift your own key by choice, `activate` it."""
    if not is_in_play(game, key):
        return
    if not isinstance(key.bearer, Enemy):
        if (use := LimitUse("round", key.name)) in game.limits_used:
            game.record("key-cards", _("{card:the} has reached its limit."), card=key)
            return
        game.limits_used.append(use)
    _shift(game, you, key)


def _shift(game: Game, you: Investigator, key: KeyCard) -> None:
    if is_in_play(game, key):
        run_effect(game, key, key.stable if key.is_stable else key.unstable, you)
        key.is_stable = not (key.is_stable or isinstance(key.bearer, Enemy))
        _tell_side(game, key)


def _tell_side(game: Game, key: KeyCard) -> None:
    stable, unstable = (
        _("{card:the} shows its Stable side."),
        _("{card:the} shows its Unstable side."),
    )
    game.record("key-cards", stable if key.is_stable else unstable, card=key, joins=True)
