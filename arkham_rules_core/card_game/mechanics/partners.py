"""Partners: allies whose harm, and whose loss, last for the whole campaign."""

from dataclasses import dataclass

from arkham_rules_core.card_game.effects.assets import put_into_play
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.language.messages import _


@checked
@dataclass(eq=False, repr=False, kw_only=True)
class Partner(Card):
    kind: str = "asset"
    logged_damage: int = 0
    logged_horror: int = 0
    crossed_off: bool = False

    def held_in_play(self, game: Game) -> IllegalMove | None:
        if self not in game.in_play or self._is_defeated(game):
            return None
        return IllegalMove("partner", _("{card:the} leaves play only if defeated."), card=self)

    def _is_defeated(self, game: Game) -> bool:
        if (you := game.holder(self)) and you.eliminated:
            return not you.resigned
        return any(e.name == "asset-defeated" and e.subject is self for e in game.frame.events)

    def goes_instead(self, game: Game, to: str) -> str:
        if to == "assets":
            return to
        if game.holder(self) and self._is_defeated(game):
            self.crossed_off = True
            sentence = _(
                "{card:the} leaves the game, and the name is crossed off in the campaign log."
            )
            game.record("partner", sentence, card=self)
        elif game.holder(self):
            self.logged_damage, self.logged_horror = self.damage, self.horror
            sentence = _("The damage and horror on {card:the} go into the campaign log.")
            game.record("partner", sentence, card=self)
        return "removed" if self.crossed_off else "set_aside"


@checked
def bring_partner(game: Game, you: Investigator, partner: Partner) -> None:
    """At the start of a scenario, with the harm that the campaign log shows."""
    if (
        partner.crossed_off
        or partner in game.in_play
        or any(isinstance(each, Partner) for each in you.assets)
    ):
        raise IllegalMove(
            "partner", _("Each investigator may bring one partner who is still available.")
        )
    put_into_play(game, you, partner)
    partner.damage, partner.horror = partner.logged_damage, partner.logged_horror
    game.record(
        "partner",
        _("{investigator} brings {card:the} as a partner."),
        investigator=you,
        card=partner,
    )
