"""Practice cards of our own, for scenarios. None of them is in the real game."""

from ..messages import _
from .effects.doom import add_doom
from .effects.terror import raise_terror
from .state.game import Game
from .state.investigators import Card
from .state.mythos_cards import Environment, Headline, Rumor

SOFT_SHOES = Card("soft-shoes", "common-item", sneak=1)
OLD_MAP = Card("old-map", "common-item")
WARDING_CHANT = Card("warding-chant", "spell")
LOYAL_DOG = Card("loyal-dog", "ally")

BAD_NEWS = Headline("bad-news", _("Terror rises by 1."), effect=raise_terror)
POLICE_CORDON = Environment(
    "police-cordon", _("Hibb's Roadhouse is closed."), closes=["hibbs-roadhouse"]
)
QUIET_NIGHT = Environment("quiet-night", _("Nothing stirs."))


def _reward_the_watchers(game: Game) -> None:
    for investigator in game.investigators_at("rivertown"):
        investigator.clues += 1


STRANGE_LIGHTS = Rumor(
    "strange-lights",
    _("Pass when someone is in Rivertown: they gain 1 Clue. Fail at terror 2: add 1 doom token."),
    activity=["rivertown"],
    passes=lambda game: bool(game.investigators_at("rivertown")),
    on_pass=_reward_the_watchers,
    fails=lambda game: game.terror >= 2,
    on_fail=add_doom,
)
MISSING_STUDENT = Rumor(
    "missing-student",
    _("Pass when someone is in Uptown. Fail at terror 5: add 1 doom token."),
    activity=["uptown"],
    passes=lambda game: bool(game.investigators_at("uptown")),
    fails=lambda game: game.terror >= 5,
    on_fail=add_doom,
)
