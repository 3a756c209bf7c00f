"""Damage and horror on investigators and their assets."""

from collections import Counter

from arkham_rules_core.card_game.state import amounts
from arkham_rules_core.card_game.state.abilities import Event
from arkham_rules_core.card_game.state.cards import Card
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.engine.table import labelled
from arkham_rules_core.language.messages import _

from .guards import is_out
from .permission import may, objection
from .timing import check_interrupting, happen
from .zones import dispose_of


@checked
def deal(
    game: Game,
    investigator: Investigator,
    *,
    damage: int = 0,
    horror: int = 0,
    direct: bool | Card = False,
) -> None:
    """Assign every point, place them all at once, and only then check for defeat.

    `direct` is true for direct points, or is the asset that they are aimed at.
    """
    if isinstance(direct, Card) and direct not in investigator.assets + investigator.threats:
        raise IllegalMove("direct-damage", _("{card:the} is not in play."), card=direct)
    if is_out(game, investigator) or not damage + horror:
        return
    if not may(game, direct if isinstance(direct, Card) else investigator, "be-damaged"):
        return
    event = Event("harm", investigator)
    if direct:
        target = investigator if direct is True else direct
        event.damage = [target] * damage if target.health else []
        event.horror = [target] * horror if target.sanity else []
        game.record(
            "direct-damage",
            _("The harm is direct, so it can go only on {target:the}."),
            target=target,
            is_a="direct",
        )
    else:
        assets = [c for c in _soakers(investigator) if not objection(game, c, "be-damaged")]
        health = [c for c in assets if c.health for _n in range(game.value(c, "health") - c.damage)]
        sanity = [c for c in assets if c.sanity for _n in range(game.value(c, "sanity") - c.horror)]
        event.damage = _assign(game, investigator, "damage", damage, health)
        event.horror = _assign(game, investigator, "horror", horror, sanity)
    happen(game, event, lambda: _place(game, investigator, event))


@checked
def prevent(game: Game, *, damage: int = 0, horror: int = 0) -> None:
    """Between assigning and placing: take away points that are assigned to the investigator."""
    event = check_interrupting(game, "damage-and-horror")
    for kind, points, amount in (
        ("damage", event.damage, damage),
        ("horror", event.horror, horror),
    ):
        if amount := min(amount, len([each for each in points if each is event.investigator])):
            for _point in range(amount):
                points.remove(next(each for each in points if each is event.investigator))
            game.record(
                "damage-and-horror",
                _("That prevents {counted}."),
                kind=kind,
                amount=amount,
                counted=amounts.damage(amount) if kind == "damage" else amounts.horror(amount),
                joins=True,
            )
    event.cancelled = not (event.damage or event.horror)


def _place(game: Game, investigator: Investigator, event: Event) -> None:
    takers: list[Card | Investigator] = [*_soakers(investigator), investigator]
    for taker in takers:
        if taker in event.damage + event.horror:
            taker.damage += event.damage.count(taker)
            taker.horror += event.horror.count(taker)
            game.record(
                "damage-and-horror",
                _("{taker:the} takes {counted}."),
                taker=taker,
                damage=event.damage.count(taker),
                horror=event.horror.count(taker),
                counted=amounts.harm(event.damage.count(taker), event.horror.count(taker)),
                joins=True,
                is_a="takes-harm",
            )


def _soakers(investigator: Investigator) -> list[Card]:
    cards = investigator.assets + investigator.threats
    return [card for card in cards if card.kind == "asset" and (card.health or card.sanity)]


def defeat_asset(game: Game, controller: Investigator, card: Card) -> None:
    sentence = _("{card:the} is defeated, and discarded.")
    if card.held_in_play(game):
        sentence = _("{card:the} is defeated.")

    def resolve() -> None:
        if card in game.in_play:
            game.record("defeat", sentence, card=card)
            dispose_of(game, card)

    if not objection(game, card, "be-defeated"):
        happen(game, Event("asset-defeated", controller, card), resolve)


def _assign(
    game: Game, investigator: Investigator, kind: str, points: int, room: list[Card]
) -> list[Card | Investigator]:
    """Who takes each point. `room` holds an asset once for each point that it can still take."""
    if not (points and room):
        return [investigator] * points
    everyone: list[Card | Investigator] = [*_soakers(investigator), investigator]
    takers = labelled(everyone)
    most: Counter[Card | Investigator] = Counter(room)
    most[investigator] = points
    spaces = [
        label for label, taker in takers.items() for _point in range(min(most[taker], points))
    ]
    chosen = game.choose_several(
        kind,
        Subsets(spaces, points, points=takers),
        _("Who takes each point of {kind}?"),
        who=investigator.name,
        why_not=lambda _answer: IllegalMove(
            "damage-and-horror",
            _("Each point goes to the investigator, or to an asset of theirs with room for it."),
        ),
        kind=kind,
    )
    return [takers[label] for label in chosen]


@checked
def heal(game: Game, investigator: Investigator, *, damage: int = 0, horror: int = 0) -> bool:
    """Say if the whole amount was healed."""
    if is_out(game, investigator) or not may(game, investigator, "be-healed"):
        return False
    healed = min(damage, investigator.damage), min(horror, investigator.horror)
    investigator.damage -= healed[0]
    investigator.horror -= healed[1]
    game.record(
        "healing",
        _("{investigator} heals {counted}.")
        if any(healed)
        else _("{investigator} has nothing that this could heal."),
        investigator=investigator,
        damage=healed[0],
        horror=healed[1],
        counted=amounts.harm(*healed),
    )
    return healed == (damage, horror)
