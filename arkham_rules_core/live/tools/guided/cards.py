"""The card game's practice scenario, for one investigator who can both search and fight."""

from collections.abc import Iterator
from functools import partial

from arkham_rules_core.card_game import Game, Investigator, Table, play_scenario, practice, set_up
from arkham_rules_core.card_game.state.cards import Drawable
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.markup import Markup
from arkham_rules_core.language.messages import Message, Plural, Value, _, say
from arkham_rules_core.live.panel import RULESETS, Panel
from arkham_rules_core.narration.phrases import Paragraph

from . import card_bag, card_coaching, card_table
from .game_replay import Guide
from .screen import Screen

# None has a free ability, so that few player windows hold a choice.
_TITLES = (
    *(practice.old_revolver, practice.oil_lamp, practice.sharp_glance, practice.steady_nerves),
    *(practice.loyal_dog, practice.heavy_blow, practice.quick_duck, practice.wild_swing),
    *(practice.wild_guess, practice.found_money, practice.quick_study, practice.late_reading),
    *(practice.long_pole, practice.padded_vest, practice.gauze),
)
_SCRIPT: dict[str, list[object]] = {
    "deck": [make().name for make in _TITLES[:10]],
    "encounter": [
        "creeping-dread",
        "prowler",
        "cold-draught",
        "lost-time",
        "pickpockets",
        "falling-slate",
        "lights-out",
        "toll-bridge",
    ],
}
_BOOKKEEPING = {"per-investigator", "when-at-after", "no-window-in-setup", "taking-turns"}
_BOOKKEEPING |= {"applying-results", "end-of-a-test", "cards-in-limbo"}
_BOOKKEEPING |= {"for-each"}


def lay_out(ruleset: str, table: Table) -> Game:
    deck: list[Drawable] = [make() for make in _TITLES for _copy in range(2)]
    deck.append(practice.sleepless_night())
    eve = Investigator("Eve", intellect=4, combat=3, elder_sign=1, deck=deck)
    return practice.silent_bell(team=[eve], difficulty="easy", ruleset=ruleset, table=table)


def _run(game: Game) -> None:
    set_up(game)
    play_scenario(game)


def _routine(game: Game, question: Question) -> Value:
    """With these cards, a window matters only between actions, and these orders never do."""
    if question.key == "window" and (game.test or not game.active):
        return "pass"
    return question.options[0] if question.key in ("result", "forced") else None


def _worth_telling(step: Step) -> bool:
    """Of the round's numbered steps, only the start of each phase is told."""
    empty_window = step.rule == "player-windows" and step.kind == "opens"
    return not (step.kind == "stage" or empty_window or step.rule in _BOOKKEEPING)


def _where(game: Game) -> Message:
    stage = "setup" if not game.round else game.phase or say(_("The end"))
    ruleset = RULESETS[game.ruleset]
    if not game.round:
        return say("{stage} · {ruleset}", stage=stage, ruleset=ruleset)
    where = _("Round {round} · {stage} · {ruleset}")
    return say(where, round=game.round, stage=stage, ruleset=ruleset)


def _rows(game: Game, question: Question | None) -> Iterator[tuple[str, list[Paragraph]]]:
    yield from card_table.rows(game, question)
    yield _("The chaos bag"), card_bag.paragraphs(game)


def _ending(game: Game) -> list[Message]:
    if game.resolution == 1:
        outcome = _("You win: the Colossus is defeated, and the bell rings again.")
    elif game.resolution == 2:
        outcome = _("Midnight has come, and you lose: doom was quicker than you were.")
    elif game.investigators[0].resigned:
        outcome = _("You have left by the Boathouse. You are safe, but the bell stays silent.")
    else:
        outcome = _("You are defeated, and the bell stays silent. Undo, or play again.")
    played = Plural("The game lasted {count} round.", "The game lasted {count} rounds.")
    onward = _(
        "With friends, each of you takes a turn and draws an encounter card in the same way, "
        "and those who are together can help each other."
    )
    return [say(outcome), say(played, count=game.round), say(onward)]


GUIDE = Guide(
    script=_SCRIPT,
    luck=1,
    run=_run,
    routine=_routine,
    targets=frozenset({"ability", "card", "enemy", "to"}),
    worth_telling=_worth_telling,
    pauses_after=lambda step: step.rule == "the-mythos-phase" and step.kind == "phase",
    where=_where,
    diagram=card_table.diagram,
    rows=_rows,
    foremost={
        **dict.fromkeys(("mulligan", "commit"), (_("Your hand"), _("The chaos bag"))),
        **dict.fromkeys(("card", "discard"), (_("Your hand"),)),
        "enemy": (_("Enemies"),),
    },
    coach=card_coaching.coach,
    label=card_coaching.label,
    ending=_ending,
    known=frozenset(
        {"investigator", "round", "turn", "action", "location", "deck", "hand", "setup"}
        | {"when", "after", "then", "instead", "standard", "uses"}
    ),
)


def show(panel: Panel) -> Markup:
    screen = Screen(panel, GUIDE, partial(lay_out, panel.ruleset()))
    return screen.html(panel.controls(say(_("Before you start"))))
