"""Phase I for one investigator: refresh, Upkeep actions, sliders."""

from collections import Counter

from arkham_rules_core.board_game.effects.conditions import FLAGS
from arkham_rules_core.board_game.effects.dice import roll_die
from arkham_rules_core.board_game.effects.guards import check_first_time, check_phase
from arkham_rules_core.board_game.effects.possessions import discard, gain_money, items_at_risk
from arkham_rules_core.board_game.effects.travel import leave_clues, place
from arkham_rules_core.board_game.state.board import AREAS, JAIL, LOST
from arkham_rules_core.board_game.state.game import Game
from arkham_rules_core.board_game.state.investigators import Investigator
from arkham_rules_core.board_game.state.readings import UPKEEP_ON_A_LOST_TURN
from arkham_rules_core.board_game.state.skills import SKILLS, SLIDERS, STOPS
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.engine.subsets import Subsets
from arkham_rules_core.language.messages import Plural, _


@checked
def upkeep(game: Game, investigator: Investigator) -> None:
    check_phase(game, investigator, "upkeep-phase")
    check_first_time(investigator.turn.upkeep_done, investigator)
    investigator.turn.upkeep_done = True
    excused = investigator.at in (JAIL, LOST)
    if investigator.turn.lost and not (
        excused and game.table.reading(UPKEEP_ON_A_LOST_TURN) == "played"
    ):
        game.record(
            "losing-a-turn",
            _("{investigator:the} loses this turn, and has no Upkeep."),
            investigator=investigator,
        )
        return
    if investigator.at == LOST and not investigator.delayed:
        _come_back(game, investigator)
    take_upkeep(game, investigator)


def take_upkeep(game: Game, investigator: Investigator) -> None:
    game.record("upkeep-steps", _("{investigator:of} Upkeep begins."), investigator=investigator)
    if refreshed := investigator.exhausted:
        investigator.exhausted = []
        game.record(
            "refresh", _("{cards:the} {cards:is|p=are} ready again."), cards=refreshed, joins=True
        )
    _upkeep_actions(game, investigator)
    if investigator.focus:
        _adjust_skills(game, investigator)


def _come_back(game: Game, investigator: Investigator) -> None:
    at = game.choose(
        "return_to",
        [area for area in AREAS if area not in game.closed],
        _("Where does {investigator:the} return?"),
        who=investigator.name,
        why_not=lambda _at: IllegalMove(
            "lost-in-time-and-space", _("Choose a street or an open location in Arkham.")
        ),
        investigator=investigator,
    )
    game.record(
        "lost-in-time-and-space",
        _("{investigator:the} comes back to {end:the}, with no explored marker."),
        investigator=investigator,
        path=place(investigator, at),
    )
    leave_clues(game, investigator)


def _upkeep_actions(game: Game, investigator: Investigator) -> None:
    cards = [
        card
        for card in ("blessing", "curse", "retainer", "bank-loan", "deputy")
        if getattr(investigator, FLAGS.get(card, card))
    ]
    if game.awake and (idle := [card for card in cards if card not in ("blessing", "curse")]):
        cards = [card for card in cards if card not in idle]
        game.record(
            "no-gains-in-battle",
            _("In the final battle, there is no money and no roll for {cards:the}."),
            cards=idle,
        )
    if cards[1:]:
        game.record(
            "upkeep-actions",
            _("{cards:the} must each be resolved, in any order."),
            cards=cards,
        )
    prompt = _("Which card is resolved next?")
    for card in game.in_chosen_order(
        "upkeep", cards, prompt, who=investigator.name, why_not="upkeep-actions"
    ):
        if card == "deputy":
            gain_money(game, investigator, 1, rule="deputy")
            continue
        if card == "retainer":
            gain_money(game, investigator, 2, rule="retainer")
        if card in investigator.just_gained:
            game.record(
                "no-first-roll", _("{card:the} is new, so there is no roll for it."), card=card
            )
        elif card == "bank-loan":
            _roll_for_loan(game, investigator)
        else:
            _roll_to_keep(game, investigator, card)
    investigator.just_gained.clear()


def _roll_to_keep(game: Game, investigator: Investigator, card: str) -> None:
    if (die := roll_die(game, investigator, card)) == 1:
        setattr(investigator, FLAGS[card], False)
        sentence = _("{investigator:the} rolls a {die}, and discards {card:the}.")
    else:
        sentence = _("{investigator:the} rolls a {die}, and keeps {card:the}.")
    rule = "retainer" if card == "retainer" else "blessing-and-curse-roll"
    game.record(rule, sentence, investigator=investigator, card=card, die=die)


def _roll_for_loan(game: Game, investigator: Investigator) -> None:
    if (die := roll_die(game, investigator, "bank_loan")) > 3:
        game.record(
            "bank-loan",
            _("{investigator:the} rolls a {die} for the Bank Loan, and owes nothing."),
            die=die,
            investigator=investigator,
        )
        return
    game.record(
        "bank-loan",
        _("{investigator:the} rolls a {die} for the Bank Loan, and owes $1."),
        die=die,
        investigator=investigator,
    )
    options = ["pay", "default"] if investigator.money else ["default"]
    prompt = _("Do you pay $1, or default?")
    if game.choose("loan", options, prompt, who=investigator.name, why_not="bank-loan") == "pay":
        investigator.money -= 1
        game.record(
            "bank-loan",
            _("{investigator:the} pays $1."),
            investigator=investigator,
            joins=True,
            is_a="pays-interest",
        )
        return
    investigator.bank_loan, investigator.defaulted = False, True
    game.defaulted_loans += 1
    game.record(
        "bank-loan",
        _("{investigator:the} defaults, which ends the loan and costs every item."),
        investigator=investigator,
    )
    discard(game, investigator, items_at_risk(game, investigator))


def _adjust_skills(game: Game, investigator: Investigator) -> None:
    """An answer names a skill once for each stop by which it is raised."""
    most = {skill: min(investigator.focus, _stops_left(investigator, skill)) for skill in SKILLS}
    moves = Subsets(
        Counter(most).elements(),
        range(investigator.focus + 1),
        weigh=lambda skill: skill,
        fits=lambda skills: (
            not any(upper in skills and lower in skills for upper, lower in SLIDERS)
        ),
        offered={skill: stops + 1 for skill, stops in most.items()},  # To be told why not.
        points=SKILLS,
    )

    def why_not(answer: object) -> IllegalMove:
        if isinstance(answer, tuple) and len(answer) > investigator.focus:
            reason = _(
                "{investigator:the} cannot move the sliders by more stops than a "
                "Focus of {focus} allows."
            )
            return IllegalMove(
                "focus",
                reason,
                stands_alone=True,
                investigator=investigator,
                focus=investigator.focus,
            )
        return IllegalMove("sliders", _("A slider cannot go there."))

    prompt = _("Which skills are raised, one stop each?")
    raised = Counter(
        game.choose_several("sliders", moves, prompt, who=investigator.name, why_not=why_not)
    )
    if raised:
        game.record(
            "focus",
            Plural(
                "With Focus {focus}, {investigator:the} moves a slider by one stop.",
                "With Focus {focus}, {investigator:the} moves the sliders by {count} stops in all.",
            ),
            stops=raised.total(),
            focus=investigator.focus,
            investigator=investigator,
            count=raised.total(),
        )
    for slider, (upper, lower) in enumerate(SLIDERS):
        if by := raised[upper] - raised[lower]:
            shift_slider(game, investigator, slider, by)


def _stops_left(investigator: Investigator, skill: str) -> int:
    """How far it can rise: to the end of its slider, or until the other skill is 0."""
    [(stop, (upper, lower))] = [
        (stop, pair)
        for stop, pair in zip(investigator.stops, SLIDERS, strict=True)
        if skill in pair
    ]
    if skill == upper:
        return int(min(STOPS[-1] - stop, getattr(investigator, lower)))
    return int(min(stop - STOPS[0], getattr(investigator, upper)))


def shift_slider(game: Game, investigator: Investigator, slider: int, by: int) -> None:
    upper, lower = SLIDERS[slider]
    stops = list(investigator.stops)
    stops[slider] += by
    investigator.stops = tuple(stops)
    setattr(investigator, upper, getattr(investigator, upper) + by)
    setattr(investigator, lower, getattr(investigator, lower) - by)
    game.record(
        "sliders",
        _("{upper} is now {high}, and {lower} is {low}."),
        upper=upper,
        high=getattr(investigator, upper),
        lower=lower,
        low=getattr(investigator, lower),
        joins=True,
    )
