"""Doom, and the awakening. An awakening only ends the phase."""

from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _

from .guards import check_asleep


@checked
def add_doom(game: Game) -> None:
    """Put one doom token on the track. The last one wakes the Ancient One."""
    check_asleep(game)
    game.doom += 1
    game.record(
        "doom-track",
        _("A doom token goes on the track, which now holds {doom} out of {track}."),
        doom=game.doom,
        track=game.doom_track,
    )
    if game.doom == game.doom_track:
        awaken(game)


def awaken(game: Game) -> None:
    game.awake = True
    game.doom = game.doom_track
    game.record(
        "awakening",
        _("The Ancient One awakens, and its doom track is now full. The phase ends here."),
    )
