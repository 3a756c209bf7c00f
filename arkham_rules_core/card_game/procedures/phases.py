"""The phases of a round."""

from ...messages import _
from ...steps import IllegalMove
from ..state.game import Game
from .attacks import phase_attacks
from .hunting import move_enemies


def enemy_phase(game: Game) -> None:
    """Hunters and patrols move, and then engaged enemies attack."""
    if not game.player_order:
        raise IllegalMove("elimination", _("Nobody is left, so the scenario ends."))
    game.record("enemy-phase", _("The enemy phase begins: hunters and patrols move first."))
    move_enemies(game)
    phase_attacks(game)
