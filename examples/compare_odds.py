"""Exact odds: what a Clue adds to a roll of two dice, and a skill point against a small bag."""

from arkham_rules_core.board_game.odds import check_odds
from arkham_rules_core.card_game.odds import bag_odds

for clues in range(3):
    chance = check_odds(2, clues=clues)
    print(f"2 dice, Clues {clues}: {chance} ({float(chance):.0%})")

bag = bag_odds([1, 0, -1, "skull", "auto-fail"], {"skull": -2})
for skill in range(3, 6):
    print(f"Skill {skill} against 3: {bag.success(skill, 3)}")
