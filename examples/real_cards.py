"""Cards from data in ArkhamDB's format: a hunter reaches an investigator, and attacks.

The folder `cards` holds a few cards of our own. For real ones, read your copy of ArkhamDB's data.
"""

from pathlib import Path

from arkham_rules_core.card_game import Game, enemy_phase
from arkham_rules_core.card_game.arkhamdb import read_cards

cards = read_cards(Path(__file__).parent / "cards")
mina = cards.investigator("00001", at="Cold Vestry")
# By its French name. This warns of the line of its text that the core does not apply.
creeper = cards.enemy("Rôdeur du Beffroi", at="Old Belfry")
game = Game(
    investigators=[mina],
    enemies=[creeper],
    locations=[cards.location("Old Belfry"), cards.location("Cold Vestry")],
    connections=[["Old Belfry", "Cold Vestry"]],
)
enemy_phase(game)

for step in game.steps:
    print(step)
print(f"Horror on {mina.name}: {mina.horror}.")
