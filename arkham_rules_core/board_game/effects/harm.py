"""Losing and regaining Sanity and Stamina."""

from arkham_rules_core.board_game.state import counted
from arkham_rules_core.board_game.state.cards import Card
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.names import known

from .casting import attempt_spell, check_ready
from .collapse import collapse_at_zero
from .devouring import devour
from .guards import check_in_play

TRAITS = ("sanity", "stamina")


@checked
def lose_sanity(game: Game, investigator: Investigator, amount: int) -> None:
    suffer(game, investigator, sanity=amount)


@checked
def lose_stamina(game: Game, investigator: Investigator, amount: int) -> None:
    suffer(game, investigator, stamina=amount)


@checked
def suffer(game: Game, investigator: Investigator, *, sanity: int = 0, stamina: int = 0) -> None:
    """Lose both at the same moment."""
    check_in_play(game, investigator)
    if stamina and _warded(game, investigator):
        stamina = 0
    spent = investigator.sanity == 0
    for trait, amount in zip(TRAITS, (sanity, stamina), strict=True):
        if amount:
            take_points(game, investigator, trait, _reduced(game, investigator, trait, amount))
    if spent:  # On the spell, so the two did not reach 0 together.
        investigator.stamina = max(1, investigator.stamina)
    collapse_at_zero(game, investigator)


def take_points(game: Game, investigator: Investigator, trait: str, amount: int) -> None:
    """The bare loss. The caller sees to a value of 0."""
    setattr(investigator, trait, max(0, getattr(investigator, trait) - amount))
    if not amount:
        sentence = _("{investigator:the} loses no {trait}.")
    elif getattr(investigator, trait):
        sentence = _("{investigator:the} loses {loss}, and has {left} left.")
    else:
        sentence = _("{investigator:the} loses {loss}, and has none left.")
    game.record(
        "losing-sanity-and-stamina",
        sentence,
        loss=counted.points(amount, trait),
        joins=game.combat is not None,
        investigator=investigator,
        amount=amount,
        trait=trait,
        left=getattr(investigator, trait),
    )


def protection(investigator: Investigator, trait: str) -> list[Card]:
    return [card for card in investigator.cards if card.reduces == trait]


def _reduced(game: Game, investigator: Investigator, trait: str, amount: int) -> int:
    for card in protection(investigator, trait)[:amount]:
        amount -= 1
        game.record("cost-is-not-loss", _("{card:the} reduces the loss by 1."), card=card)
    return amount


def _warded(game: Game, investigator: Investigator) -> bool:
    """A spell that prevents a loss may be cast whenever the loss comes."""
    while wards := [card for card in investigator.ready if card.wards]:
        options: list[Card | str] = ["go-on", *wards]
        spell = game.choose_allowed(
            "ward",
            options,
            _("Do you cast a spell to prevent the loss of Stamina?"),
            who=investigator.name,
            check=lambda each: None if isinstance(each, str) else check_ready(investigator, each),
            otherwise="not-during-an-encounter",
        )
        if isinstance(spell, str):
            break
        if attempt_spell(game, investigator, spell):
            game.record(
                "not-during-an-encounter",
                _("The loss is prevented."),
                card=spell,
                joins=True,
            )
            return True
    return False


@checked
def regain(
    game: Game, investigator: Investigator, trait: str, amount: int, *, rule: str = "maximums"
) -> None:
    """`trait` is "sanity" or "stamina"."""
    check_in_play(game, investigator)
    maximum = getattr(investigator, f"max_{known('kind of point', trait, TRAITS)}")
    gained = min(amount, maximum - getattr(investigator, trait))
    setattr(investigator, trait, getattr(investigator, trait) + gained)
    if gained:
        sentence = _("{investigator:the} regains {gain}, and has {now} out of {maximum}.")
    else:
        sentence = _("{investigator:the} regains no {trait}, and stays at {now} out of {maximum}.")
    game.record(
        rule,
        sentence,
        gain=counted.points(gained, trait),
        investigator=investigator,
        gained=gained,
        trait=trait,
        now=getattr(investigator, trait),
        maximum=maximum,
    )


@checked
def lower_maximum(game: Game, investigator: Investigator, trait: str) -> None:
    """Lower maximum "sanity" or "stamina" by 1."""
    check_in_play(game, investigator)
    maximum = getattr(investigator, f"max_{known('kind of point', trait, TRAITS)}") - 1
    setattr(investigator, f"max_{trait}", maximum)
    setattr(investigator, trait, min(maximum, getattr(investigator, trait)))
    game.record(
        "maximums",
        _("{investigator:of} maximum {trait} falls to {maximum}."),
        investigator=investigator,
        trait=trait,
        maximum=maximum,
    )
    if maximum == 0:
        devour(game, investigator)
