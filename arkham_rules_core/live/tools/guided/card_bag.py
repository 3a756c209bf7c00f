"""The guided card game's chaos bag, and what each of its symbols does."""

from arkham_rules_core.card_game import Game
from arkham_rules_core.card_game.state.tokens import as_effect
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.narration.card_game import chaos
from arkham_rules_core.narration.facts import Telling, facts_of
from arkham_rules_core.narration.phrases import Paragraph


def paragraphs(game: Game) -> list[Paragraph]:
    you = game.investigators[0]
    table = Telling(facts_of(game, ()).with_values({"bag": tuple(game.bag)}, given=True))
    return [
        tuple(chaos.bag(table)),
        *(tuple(chaos.symbol(name, effect)) for name, effect in game.symbols.items()),
        tuple(chaos.symbol("elder-sign", as_effect(you.elder_sign or 0), you.name)),
        (say(_("The auto-fail token fails the test, whatever the numbers.")),),
    ]
