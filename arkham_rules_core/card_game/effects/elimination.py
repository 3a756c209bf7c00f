"""Defeat, resigning, trauma, and what an investigator leaves behind."""

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

from .ending import end_scenario
from .engagement import engage_if_able
from .guards import is_out
from .timing import run_effect
from .zones import land, put_away

TRAUMAS = ("physical-trauma", "mental-trauma")


def check_defeat(game: Game, investigator: Investigator) -> None:
    left = (investigator.remaining_health, investigator.remaining_sanity)
    if investigator.eliminated or min(left) > 0:
        return
    game.record("defeat", _("{investigator} is defeated."), investigator=investigator)
    if game.campaign:
        choose_trauma(game, investigator, [t for t, n in zip(TRAUMAS, left, strict=True) if n <= 0])
    _eliminate(game, investigator)


@checked
def defeat(game: Game, investigator: Investigator, *, trauma: str | None = None) -> None:
    """Defeat by a card or a rule, which brings only the trauma that it names, or "either"."""
    if trauma is not None:
        known("trauma", trauma, (*TRAUMAS, "either"))
    if is_out(game, investigator):
        return
    game.record("defeat", _("{investigator} is defeated."), investigator=investigator)
    if trauma:
        choose_trauma(game, investigator, list(TRAUMAS) if trauma == "either" else [trauma])
    _eliminate(game, investigator)


def choose_trauma(game: Game, investigator: Investigator, kinds: list[str]) -> None:
    prompt = _("Which kind of trauma?")
    _add_trauma(
        game,
        investigator,
        game.choose("trauma", kinds, prompt, who=investigator.name, why_not="trauma"),
    )


@checked
def suffer_trauma(game: Game, investigator: Investigator, kind: str) -> None:
    """`kind` is "physical-trauma" or "mental-trauma". Being killed or driven insane is a defeat."""
    _add_trauma(game, investigator, kind)
    if investigator.fate and not (investigator.eliminated or game.over):
        defeat(game, investigator)


def _add_trauma(game: Game, investigator: Investigator, kind: str) -> None:
    name = known("trauma", kind, TRAUMAS).replace("-", "_")
    setattr(investigator, name, getattr(investigator, name) + 1)
    game.record(
        "trauma",
        _("{investigator} suffers 1 {kind}, which adds no token until the next setup."),
        investigator=investigator,
        kind=kind,
        joins=True,
    )
    if investigator.fate:
        game.record(
            "killed-or-insane",
            _("{investigator} is killed, and is out of the campaign.")
            if investigator.fate == "killed"
            else _("{investigator} is driven insane, and is out of the campaign."),
            investigator=investigator,
            fate=investigator.fate,
        )


@checked
def resign(game: Game, investigator: Investigator) -> None:
    """The effect of a card's Resign ability."""
    if not is_out(game, investigator):
        investigator.resigned = True
        game.record(
            "resigning",
            _("{investigator} resigns, which is not a defeat."),
            investigator=investigator,
        )
        _eliminate(game, investigator)


def _eliminate(game: Game, investigator: Investigator) -> None:
    investigator.eliminated = True
    for card in [card for card in investigator.assets + investigator.threats if card.weakness]:
        if card.owner != investigator.name:
            continue
        for ability in card.abilities:
            if ability.moment == "game-ends" and ability.condition(game, investigator):
                game.record("elimination", _("For {card:the}, the game ends now."), card=card)
                run_effect(game, card, ability.effect, investigator)
    _leave_everything(game, investigator)
    for enemy in [each for each in game.enemies if each.owner == investigator.name]:
        land(game, enemy, game.removed)
        game.record(
            "elimination",
            _("{card:the} is their weakness, and leaves the game with them."),
            card=enemy,
        )
    freed = [enemy for enemy in game.enemies if enemy.engaged_with == investigator.name]
    for enemy in freed:
        enemy.engaged_with = None
    if not game.player_order:
        game.record("no-resolution", _("Nobody is left, so the scenario ends with no resolution."))
        end_scenario(game, won=False)
        return
    if game.lead == investigator.name:
        prompt = _("Who is the new lead investigator?")
        lead = game.choose("lead", game.player_order, prompt, who="players", why_not="elimination")
        game.lead = lead.name
        game.record("elimination", _("{lead} becomes the lead investigator."), lead=lead)
    for enemy in freed:
        engage_if_able(game, enemy)


def _leave_everything(game: Game, investigator: Investigator) -> None:
    game.map[investigator.at].clues += investigator.clues
    game.record(
        "elimination",
        _("{investigator} is out of the scenario, and drops {counted} {at:at}.")
        if investigator.clues
        else _("{investigator} is out of the scenario."),
        investigator=investigator,
        at=investigator.at,
        clues=investigator.clues,
        is_a="leaves",
        counted=amounts.clues(investigator.clues),
    )
    investigator.clues = investigator.resources = investigator.actions = 0
    for zone in reversed(investigator.zones):
        for card in list(zone):
            if card.owner == investigator.name:
                land(game, card, game.removed)
            else:
                put_away(game, card)
                game.record("elimination", _("{card:the} is discarded."), card=card)
