"""The card game's drills on enemies."""

from arkham_rules_core.card_game import Game
from arkham_rules_core.diagrams import Diagram, draw_situation
from arkham_rules_core.language.messages import Value, _
from arkham_rules_core.language.words import Words

from .drill import Drill, Topic

_TAKES = _("How much damage does Ada take in all?")
_WOUNDS = _("How much damage is on the enemy afterwards?")
_WHERE = _("Where does the enemy end up?")
_HUNTS = _("The enemy phase begins, and hunters move.")
_EVADES = _("Ada tries to evade the enemy.")


def _damage(game: Game) -> Value:
    return game.investigators[0].damage


def _wounds(game: Game) -> Value:
    return game.enemies[0].wounds


def _place(game: Game) -> Value:
    return game.enemies[0].at


def _nearby(game: Game) -> list[str]:
    """The enemy's location, and those that are one or two connections from it."""
    distances = game.map.distances_from(game.enemies[0].at)
    return sorted(place for place, distance in distances.items() if distance <= 2)


def _map(game: Game, words: Words) -> Diagram | None:
    return draw_situation(game, game, words)


FIGHTING = Topic[Game](
    "fighting",
    _("Fighting and evading"),
    [
        Drill(
            "a-wide-hit-and-a-tie",
            _("Ada fights the enemy twice."),
            _WOUNDS,
            _wounds,
            shows="token",
        ),
        Drill(
            "bare-hands-then-a-revolver",
            _("Ada fights with her bare hands, and then with her asset."),
            _WOUNDS,
            _wounds,
            shows="token",
        ),
        Drill(
            "retaliating-from-bens-side",
            _("Ada fights the enemy twice."),
            _("How much damage does Ben take in all?"),
            lambda game: game.investigators[1].damage,
            shows="token",
        ),
        Drill(
            "missing-an-evaded-enemy",
            _("Ada tries to evade the enemy. Then she fights it."),
            _TAKES,
            _damage,
            shows="token",
        ),
        Drill(
            "multiply-before-the-bonus",
            _("The enemy is dealt {damage_to_enemy} damage."),
            _("Is it defeated?"),
            lambda game: not game.enemies,
        ),
        Drill("failing-to-evade-an-exhausted-enemy", _EVADES, _TAKES, _damage, shows="token"),
        Drill("alert-needs-a-ready-enemy-in-2026", _EVADES, _TAKES, _damage, shows="token"),
    ],
)

ATTACKS = Topic[Game](
    "enemy-attacks",
    _("Enemy attacks"),
    [
        Drill(
            "an-exhausted-enemy-holds-back",
            _("Ada takes an action to gain a resource. Then comes the enemy phase."),
            _TAKES,
            _damage,
        ),
        Drill("a-two-action-ability-while-engaged", _("Ada activates her asset."), _TAKES, _damage),
        Drill(
            "three-attacks-before-it-exhausts",
            _("Ada takes an action to gain a resource. Then comes the enemy phase."),
            _TAKES,
            _damage,
        ),
        Drill(
            "a-massive-enemy-stays-behind",
            _("Ada takes an action to move to the other location."),
            _TAKES,
            _damage,
        ),
        Drill(
            "retaliate-alert-and-the-enemy-phase",
            _("Ada fights the enemy, and then tries to evade it. Then comes the enemy phase."),
            _TAKES,
            _damage,
            shows="token",
        ),
        Drill(
            "a-swarm-attacks-three-times",
            _(
                "Ada draws an enemy with Swarming {swarming}, which deals 1 damage. It is still "
                "there in the enemy phase."
            ),
            _TAKES,
            _damage,
        ),
    ],
)

HUNTERS = Topic[Game](
    "hunters",
    _("Hunters and prey"),
    [
        Drill("a-hunter-closes-in", _HUNTS, _WHERE, _place, options=_nearby),
        Drill("prey-against-distance", _HUNTS, _WHERE, _place, options=_nearby),
        Drill(
            "prey-then-the-lead",
            _("The enemy is at their location, unengaged. It readies in the upkeep phase."),
            _("Whom does it engage?"),
            lambda game: game.enemies[0].engaged_with,
            options=lambda game: [each.name for each in game.investigators],
            choices={"target": ()},
        ),
        Drill("the-ghoul-priest-arrives", _("The whole enemy phase is played."), _TAKES, _damage),
    ],
    _map,
)
