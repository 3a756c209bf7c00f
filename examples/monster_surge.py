"""The board game: a surge in a full town overflows the Outskirts. Prints each step and its rule."""

from arkham_rules_core.board_game import Game, Table, surge

gates = ["woods", "graveyard", "black-cave", "witch-house"]
game = Game(players=3, monsters=6, outskirts=4, gates=gates, table=Table(seed=1))
surge(game, at="woods")

for step in game.steps:
    print(f"{step} [{step.rule}]")
print(f"Terror: {game.terror}. In the Outskirts: {len(game.outskirts)}.")
