"""The parts that several types of card share, for their schematics."""

from arkham_rules_core.language.messages import Value, _, say

from .canvas import Point
from .card_icons import draw_icon
from .schematic import Schematic
from .text import LINE, text_width, wrap

LEFT, RIGHT = 28, 302
"""Where the labels of an upright card go."""
HEIGHT = 288
"""Of the drawing of an upright card."""


def upright_card(s: Schematic) -> None:
    s.panel(65, 4, 200, HEIGHT - 8)


def picture(s: Schematic, x: float, y: float, width: float, height: float) -> None:
    """Stands for the illustration."""
    s.panel(x, y, width, height, "street")
    middle, ground = x + width / 2, y + height / 2 + 12
    hills = [(-24, 0), (-9, -22), (2, -7), (10, -15), (24, 0)]
    s.canvas.line([(middle + dx, ground + dy) for dx, dy in hills], width=1)


def capitalised(s: Schematic, value: Value) -> str:
    text = s.words.text(value)
    return text[:1].upper() + text[1:]


def caption(s: Schematic, at: Point, value: Value, width: float = 190, bold: bool = False) -> None:
    """Like `Schematic.write`, with a capital."""
    weight = "bold" if bold else "normal"
    for number, line in enumerate(wrap(capitalised(s, value), width, bold=bold)):
        s.canvas.text(
            (at[0], at[1] + number * LINE), line, text_anchor="middle", font_weight=weight
        )


def text_line(s: Schematic, at: Point, value: Value, *, bold: bool = False) -> None:
    """Starts `at`, and is wrapped downward to the width of a card's text."""
    weight = "bold" if bold else "normal"
    for number, line in enumerate(wrap(capitalised(s, value), 184, bold=bold)):
        s.canvas.text((at[0], at[1] + number * LINE), line, font_weight=weight)


def title(s: Schematic, at: Point, name: str, *, unique: bool = False) -> None:
    shift = 7 if unique else 0
    caption(s, (at[0] + shift, at[1]), name, bold=True)
    if unique:
        half = text_width(s.words.text(name), bold=True) / 2
        draw_icon(s.canvas, (at[0] - half, at[1] - 4), "unique", 12)


def traits(s: Schematic, at: Point) -> None:
    text = s.words(_("Traits."))
    s.canvas.text(at, text, text_anchor="middle", font_weight="bold", font_style="italic")


def label_traits(s: Schematic, at: Point, to: Point) -> None:
    s.label(at, to, _("Traits, in bold italics."), "traits")


def value(s: Schematic, at: Point, number: int, *, per_investigator: bool = False) -> None:
    """A number in a disc that is centred `at`."""
    x, y = at
    s.canvas.shape("circle", "street", cx=x, cy=y, r=18)
    s.number((x - 7 if per_investigator else x, y + 6), number)
    if per_investigator:
        draw_icon(s.canvas, (x + 7, y), "per-investigator", 14)


def white_number(s: Schematic, at: Point, number: int | str) -> None:
    """For a dark shape that is centred `at`."""
    point = (at[0], at[1] + 6)
    s.canvas.text(
        point, str(number), "white", text_anchor="middle", font_weight="bold", font_size=18
    )


def health_and_sanity(s: Schematic, at: Point, health: int, sanity: int) -> None:
    """Side by side, around `at`."""
    for shift, icon, colour, number in (
        (-20, "damage", "red", health),
        (20, "horror", "blue", sanity),
    ):
        draw_icon(s.canvas, (at[0] + shift, at[1]), icon, 32, colour)
        white_number(s, (at[0] + shift, at[1]), number)


def encounter_set(s: Schematic, at: Point) -> None:
    """Each set has its own symbol. This one is a bell."""
    x, y = at
    s.canvas.shape("circle", "place", cx=x, cy=y, r=11)
    s.canvas.shape("path", "ink", d=f"M{x - 7} {y + 4}l2-3c0-11 10-11 10 0l2 3h-5l-2 3l-2-3Z")


def label_encounter_set(s: Schematic, at: Point, to: Point) -> None:
    s.label(at, to, _("Encounter set symbol: which cards to gather at setup."), "setup-order")


def victory(s: Schematic, at: Point, points: int) -> None:
    """Ends `at`."""
    text = s.words.text(say(_("Victory {points}."), points=points))
    s.canvas.text(at, text, text_anchor="end", font_weight="bold")
