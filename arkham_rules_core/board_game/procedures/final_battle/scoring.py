"""After a victory: the First Citizen, and the score."""

from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


@checked
def first_citizens(game: Game) -> list[Investigator]:
    """Who has the most gate trophies, and then monster trophies. A full tie leaves several."""
    _check_won(game, "first-citizen")

    def trophies(investigator: Investigator) -> tuple[int, int]:
        return len(investigator.gate_trophies), len(investigator.monster_trophies)

    best = max(map(trophies, game.investigators))
    citizens = [each for each in game.investigators if trophies(each) == best]
    game.record(
        "first-citizen",
        _("First Citizen: {citizens}. Gate trophies: {gates}. Monster trophies: {monsters}."),
        citizens=citizens,
        gates=best[0],
        monsters=best[1],
    )
    return citizens


@checked
def score(game: Game) -> int:
    _check_won(game, "score")
    team = game.investigators
    parts = {
        _("Doom track: {points:+}."): game.doom_track,
        _("Terror: {points:+}."): -game.terror,
        _("Unpaid Bank Loans: {points:+}."): -game.defaulted_loans
        - len([each for each in team if each.bank_loan]),
        _("Elder Signs used: {points:+}."): -game.elder_signs_used,
        _("Gate trophies: {points:+}."): sum(len(each.gate_trophies) for each in team),
        _("Sets of three monster trophies: {points:+}."): sum(
            len(each.monster_trophies) for each in team
        )
        // 3,
        _("Sane survivors: {points:+}."): game.survivors,
    }
    for sentence, points in parts.items():
        game.record("score", sentence, points=points)
    game.record("score", _("Score: {total}."), total=(total := sum(parts.values())))
    return total


def _check_won(game: Game, rule: str) -> None:
    if game.outcome != "victory":
        raise IllegalMove(rule, _("That comes only after a victory."))
