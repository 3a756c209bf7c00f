"""Runs the core on a sandbox's pieces, and shows what came of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from arkham_rules_core.diagrams.canvas import Diagram
from arkham_rules_core.engine.readings import OpenPoint
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.engine.steps import IllegalMove, Step
from arkham_rules_core.engine.table import Question, Table
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.question_form import question_form
from arkham_rules_core.narration.events import step_text
from arkham_rules_core.narration.phrases import Paragraph

G = TypeVar("G", bound=Referee)


@dataclass
class Outcome:
    steps: list[Step] = field(default_factory=list)
    question: Question | None = None
    refusal: Step | None = None
    """Why no game could have this setup."""
    open_points: Markup = field(default_factory=Markup)
    """The readings of each that came up, or that the reader has set."""


def play(
    panel: Panel,
    points: Sequence[tuple[OpenPoint, str]],
    set_up: Callable[[Table], G],
    move: Callable[[G], None],
) -> Outcome:
    """`points` are the open points that can come up, each with its label."""
    readings = {
        point.name: panel.value(point.name, point.default, list(point.readings).__contains__)
        for point, _label in points
    }
    table = Table(readings=readings, ask=panel.ask())
    outcome = Outcome()
    try:
        game = set_up(table)
        outcome.steps = game.steps
        move(game)
    except IllegalMove as error:
        outcome.refusal = Step(error.rule, error.reason, refused=True)
    except Question as question:
        outcome.question = question
    for point, label in points:
        if point.name in table.consulted or readings[point.name] != point.default:
            wordings = {id: say(text) for id, text in point.readings.items()}
            panel.choose(point.name, say(label), wordings, point.default)
    outcome.open_points = panel.controls(say(_("A point with no official answer")))
    return outcome


def board(
    panel: Panel, diagram: Diagram, outcome: Outcome, rows: list[Paragraph], notice: Message | None
) -> Markup:
    """The map, with anything that is wrong kept in sight, and the steps beside or below it."""
    writer, alerts = panel.writer, []
    if notice:
        alerts.append(tag("p", writer.text(notice)))
    if refusal := outcome.refusal:
        alerts.append(tag("p", writer.text(step_text(refusal)), " ", writer.cite(refusal.rule)))
    elif outcome.question:
        alerts.append(tag("p", panel.words(_("A question waits after the steps."))))
    alert = tag("div", *alerts, role="alert", class_="alert") if alerts else ""
    story = [writer.heading(_("What happens"))]
    if refusal:
        story.append(tag("p", panel.words(_("Nothing moves until the setup is a possible one."))))
    elif outcome.steps:
        story.append(writer.steps(outcome.steps))
    elif not outcome.question:
        story.append(tag("p", panel.words(_("Nothing here can move."))))
    if outcome.question:
        story.append(question_form(panel, outcome.question))
    story += [outcome.open_points, writer.paragraphs(_("Before the move"), rows)]
    return tag(
        "div",
        tag("div", tag("figure", diagram.svg), alert),
        tag("div", *story, class_="story"),
        class_="board",
    )


def fold(panel: Panel, name: str, summary: Value, *content: str) -> Markup:
    heading = tag("summary", panel.label(summary))
    return tag("details", heading, *content, data_fold=name, class_="controls")
