import pytest

from arkham_rules_core.board_game.effects import travel
from arkham_rules_core.language.words import Words
from support import soak

GAMES = 320


@pytest.mark.slow
def test_random_legal_games_keep_every_marker_and_limit():
    games = [(game.players, game.steps[-2].rule) for game in map(soak.play, range(GAMES))]
    assert {players for players, _ending in games} == set(range(1, 9))
    assert {ending for _players, ending in games} >= {
        "victory-by-seals",
        "victory-in-battle",
        "losing-the-battle",
        "azathoth",
    }


def test_a_seed_replays_the_same_game():
    assert soak.play(11).steps == soak.play(11).steps != soak.play(19).steps


@pytest.mark.slow
def test_every_step_of_a_whole_game_can_be_told():
    steps = [step for seed in range(24) for step in soak.play(seed).steps]
    for language in ("en", "fr", "ro"):
        words = Words(language, "board-game")
        assert all(words.text(step.message) for step in steps), language
        assert words.unknown_names == set(), language


def test_the_watch_notices_a_monster_that_is_in_two_places(monkeypatch):
    monkeypatch.setattr(travel, "take_off_board", lambda *_arguments: None)
    with pytest.raises(AssertionError):
        for seed in range(16):
            soak.play(seed)
