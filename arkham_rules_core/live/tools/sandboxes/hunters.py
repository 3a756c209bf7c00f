"""The card game's sandbox: hunters, their prey, and the connections between them."""

from collections.abc import Iterator, Sequence

from arkham_rules_core.card_game import Enemy, Game, Investigator, Table, move_enemies
from arkham_rules_core.card_game.state.readings import ALOOF_AND_MASSIVE, BLOCKED_ROUTE
from arkham_rules_core.diagrams.location_map import draw_map
from arkham_rules_core.diagrams.pieces import Piece, follow
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Value, _, say
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.question_form import ways_back
from arkham_rules_core.narration.card_game import pieces as pieces_told
from arkham_rules_core.narration.card_game.story import described_card
from arkham_rules_core.narration.facts import Telling, facts_of
from arkham_rules_core.narration.phrases import Paragraph, paragraph

from .hunter_maps import (
    PENS,
    SPOILER,
    chosen_map,
    connections,
    map_buttons,
    presets,
    spoiler_notice,
)
from .hunter_pieces import ENEMIES, disengage, make_enemy, make_investigator
from .map_taps import INVESTIGATORS, actions, positions, read_tap
from .outcome import board, fold, play

_INVESTIGATORS = INVESTIGATORS[:4]
_HANDS: dict[str, Value] = {**{name: name for name in (*_INVESTIGATORS, *ENEMIES)}, **PENS}
_POINTS = (
    (BLOCKED_ROUTE, _("One of two equal routes is blocked")),
    (ALOOF_AND_MASSIVE, _("An enemy is aloof and massive")),
)


def show(panel: Panel) -> Markup:
    preset = presets()[map_id := chosen_map(panel)]
    hand, tapped, holding = read_tap(panel, _HANDS, "prowler", preset.places)
    layout, notice = connections(panel, preset, hand, tapped)
    if tapped and hand in ENEMIES:
        disengage(panel, hand)

    def placed(names: Sequence[str]) -> dict[str, str]:
        defaults = {name: preset.starts.get(name) for name in names}
        return positions(panel, defaults, preset.places, hand, tapped)

    people, enemies, folds = placed(_INVESTIGATORS), [], []
    for name, at in placed(ENEMIES).items():
        enemies.append(make_enemy(panel, name, at, people, preset.places))
        folds.append(fold(panel, name, name, panel.controls(say("{name}", name=name))))
    compared = sorted({each.prey.measure for each in enemies if each.prey and each.prey.measure})
    investigators = [make_investigator(panel, name, at, compared) for name, at in people.items()]
    if compared and investigators:
        numbers = panel.controls(say(_("The numbers that prey compares")))
        folds.append(fold(panel, "numbers", say(_("Investigators")), numbers))
    ruleset = panel.ruleset()
    rules = panel.controls(say(_("Your rules")))

    rows = [*(_investigator(each, compared) for each in investigators), *map(_enemy, enemies)]
    starts = [each.at for each in enemies]

    def set_up(table: Table) -> Game:
        return Game(
            investigators=investigators,
            enemies=enemies,
            locations=list(layout.locations.values()),
            one_way=layout.links,
            blocked=layout.blocked,
            ruleset=ruleset,
            table=table,
        )

    outcome = play(panel, _POINTS, set_up, move_enemies)
    outcome.steps[:0] = _without_a_keyword(enemies)
    pieces = [Piece("investigator", name, at, at) for name, at in people.items()]
    for enemy, start in zip(enemies, starts, strict=True):
        caption = say("{facts:commas}", facts=(enemy.name, *_condition(enemy)))
        pieces.append(Piece("monster", enemy.name, enemy.at, start, caption))
    follow(pieces, outcome.steps)
    diagram = draw_map(panel.words, layout, pieces, {}, actions(preset.places))
    view = [
        map_buttons(panel),
        *folds,
        holding,
        board(panel, diagram, outcome, rows, notice),
        rules,
    ]
    if panel.strict and map_id == SPOILER:  # Whoever opens a link has not seen the notice.
        view = [spoiler_notice(panel, panel.button(say(_("Show the spoiler")), {"set": {}}))]
    return tag("div", *view, ways_back(panel, say(_("Back to the example"))), class_="sandbox")


def _condition(enemy: Enemy) -> Iterator[Value]:
    if enemy.exhausted:
        yield "exhausted"
    if enemy.engaged_with:
        yield say(_("engaged with {investigator}"), investigator=enemy.engaged_with)


def _investigator(investigator: Investigator, compared: Sequence[str]) -> Paragraph:
    values = {"at": investigator.at} | {
        measure: investigator.value(measure) for measure in compared
    }
    telling = Telling(facts_of(investigator, ()).with_values(values, given=True))
    return paragraph(investigator.name, pieces_told.investigator(telling), person=True)


def _enemy(enemy: Enemy) -> Paragraph:
    engaged = [enemy.engaged_with] if enemy.engaged_with else []
    values = {"at": enemy.at, "engaged": engaged, "exhausted": enemy.exhausted}
    return described_card(enemy, facts_of(enemy, ()).with_values(values))


def _without_a_keyword(enemies: list[Enemy]) -> Iterator[Step]:
    """The core passes over these in silence, but a reader who placed one wants to know why."""
    for enemy in enemies:
        if not (enemy.hunter or enemy.patrol):
            yield Step(
                "hunter", say(_("{enemy:the} neither hunts nor patrols, so it stays."), enemy=enemy)
            )
