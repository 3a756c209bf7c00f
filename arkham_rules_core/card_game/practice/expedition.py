"""Practice pieces for the rules that campaigns add."""

from arkham_rules_core.card_game.effects.gains import gain_resources
from arkham_rules_core.card_game.effects.harm import deal
from arkham_rules_core.card_game.mechanics import KeyCard, Partner, Section, Story, tekeli_li_card
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.language.messages import _


def _one_horror(game: Game, you: Investigator) -> None:
    deal(game, you, horror=1)


def _two_resources(game: Game, you: Investigator) -> None:
    gain_resources(game, you, 2)


def kind_word() -> Story:
    return Story(_("Gain 2 resources."), _two_resources)


def codex() -> dict[int, list[Section]]:
    with_a_clue = Section(
        _("If you have a clue, take 1 horror."), _one_horror, lambda game, you: you.clues > 0
    )
    return {1: [with_a_clue, Section(_("Gain 2 resources."), _two_resources)]}


def glass_bell() -> KeyCard:
    text = _("Stable: gain 2 resources. Unstable: take 1 horror.")
    return KeyCard("glass-bell", text=text, stable=_two_resources, unstable=_one_horror)


def mountain_guide() -> Partner:
    return Partner("mountain-guide", health=3, sanity=3, cost=None)


def loose_stones() -> Card:
    return Card(
        "loose-stones",
        "treachery",
        text=_("Take 1 damage."),
        revelation=lambda game, you: deal(game, you, damage=1),
    )


def echo() -> Card:
    return tekeli_li_card(
        _("Take 1 horror, and return this card to the Tekeli-li deck."), _one_horror
    )
