"""The Tekeli-li deck: those of its weaknesses that are set aside."""

from arkham_rules_core.card_game.effects.guards import is_out
from arkham_rules_core.card_game.effects.zones import move_card
from arkham_rules_core.card_game.state.abilities import (
    Effect,
)
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _, say


@checked
def tekeli_li_card(text: str, effect: Effect) -> Card:
    """One of the weaknesses. Its Revelation is `effect`, and then the return to its deck."""

    def revelation(game: Game, you: Investigator) -> None:
        card = game.source
        assert isinstance(card, Card)
        effect(game, you)
        card.owner = None
        move_card(game, card, "set_aside")
        game.record("tekeli-li", _("The weakness goes back to the Tekeli-li deck."))

    return Card("tekeli-li", "treachery", weakness=True, text=text, revelation=revelation)


@checked
def gain_tekeli_li(game: Game, you: Investigator) -> None:
    """Shuffle the top card of the Tekeli-li deck into your own."""
    if is_out(game, you):
        return
    if not (deck := [card for card in game.set_aside if card.name == "tekeli-li"]):
        game.record("tekeli-li", _("The Tekeli-li deck is empty."))
        return
    prompt = say(_("Which card comes off the Tekeli-li deck?"))
    move_card(game, game.table.draw("encounter", deck, prompt, who=you.name), "deck", you)
    game.record(
        "tekeli-li", _("A Tekeli-li weakness joins {investigator:of} deck."), investigator=you
    )
