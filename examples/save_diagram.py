"""Draws a hunter's move, and saves it as hunter.svg in the current folder.

In a notebook, end a cell with `diagram` to see it.
"""

from copy import deepcopy

from arkham_rules_core.card_game import Enemy, Game, Investigator, move_enemies
from arkham_rules_core.diagrams import draw

game = Game(
    investigators=[Investigator("Ada", at="tower")],
    enemies=[Enemy("prowler", at="garden", hunter=True)],
    connections=[["garden", "hall", "tower"]],
)
before = deepcopy(game)
move_enemies(game)

if diagram := draw(before, game):
    diagram.save("hunter.svg")
    print("Wrote hunter.svg")
