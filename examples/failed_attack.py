"""The card game: an attack on an enemy with retaliate fails. Prints the steps in two languages."""

from arkham_rules_core import Words
from arkham_rules_core.card_game import Enemy, Game, Investigator, Table, fight

ada = Investigator("Ada", combat=4)
prowler = Enemy("prowler", fight=3, damage=2, retaliate=True, engaged_with="Ada")
game = Game(investigators=[ada], enemies=[prowler], table=Table(token=[-2]))
fight(game, ada, prowler)

for language in ("en", "fr"):
    words = Words(language, game.id)
    for step in game.steps:
        print(language, words.text(step.message))
print(f"Damage on Ada: {ada.damage}. On the enemy: {prowler.wounds}.")
