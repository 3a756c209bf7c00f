"""Keys to the card game's icons and chaos tokens."""

from collections.abc import Sequence
from typing import NamedTuple

from arkham_rules_core.language.messages import Value, _, say

from .canvas import WIDTH, Diagram
from .card_icons import draw_icon
from .card_parts import capitalised, caption
from .schematic import Schematic
from .text import LINE, wrap

_COLUMNS, _ROW = 3, 88
"""A row that high has room for a caption of two lines."""
_COLOURS = {"damage": "red", "horror": "blue"}


class _Entry(NamedTuple):
    icon: str | int
    """A number stands for a number token."""
    text: str
    rule: str
    name: Value = ""
    """The caption, if it is not the glossary's name for the icon."""


def _key(
    s: Schematic, entries: Sequence[_Entry], description: str, *, discs: bool = False
) -> Diagram:
    width = WIDTH / _COLUMNS
    top = bottom = 0.0
    for index, entry in enumerate(entries):
        if not (column := index % _COLUMNS):
            top = bottom
        x, y = width * (column + 0.5), top + 26
        lines = len(wrap(capitalised(s, entry.name or entry.icon), width - 4))
        bottom = max(bottom, top + _ROW + LINE * max(lines - 2, 0))
        if discs:
            s.canvas.shape("circle", "place", cx=x + 14, cy=y, r=23)
        else:
            s.panel(x - 9, y - 23, 46, 46)
        if isinstance(entry.icon, int):
            s.number((x + 14, y + 6), entry.icon, signed=True)
        else:
            draw_icon(s.canvas, (x + 14, y), entry.icon, 30, _COLOURS.get(entry.icon, "ink"))
        caption(s, (x, y + 38), entry.name or entry.icon, width - 4)
        s.label((x - 28, y), (x - 9, y), entry.text, entry.rule)
    return s.finish(bottom, description)


def skill_icons(s: Schematic) -> Diagram:
    entries = [
        _Entry("willpower", _("A head: willpower."), "skill-tests"),
        _Entry("intellect", _("A book: intellect, used to investigate."), "investigate-action"),
        _Entry("combat", _("A fist: combat, used to fight."), "fight-action"),
        _Entry("agility", _("A winged foot: agility, used to evade."), "evade-action"),
        _Entry("wild", _("A question mark: wild, which matches any skill."), "skill-icons"),
    ]
    return _key(s, entries, _("The skill icons"))


def text_icons(s: Schematic) -> Diagram:
    entries = [
        _Entry(
            "action", _("An arrow: the ability costs one action for each arrow."), "activate-action"
        ),
        _Entry(
            "free-triggered-ability",
            _("A lightning bolt: a free ability, for any player window."),
            "player-windows",
            say(_("Free ability")),
        ),
        _Entry(
            "reaction",
            _("A curved arrow: a reaction, which you may use at the moment that it names."),
            "forced-and-reactions",
        ),
        _Entry(
            "per-investigator",
            _("A figure in a hat: multiply by the number of investigators who began the scenario."),
            "per-investigator",
        ),
        _Entry("unique", _("A star before the title: the card is unique."), "unique"),
        _Entry("damage", _("A red heart: damage, or health."), "damage-and-horror"),
        _Entry("horror", _("A blue brain: horror, or sanity."), "damage-and-horror"),
    ]
    return _key(s, entries, _("The icons for abilities and numbers"))


def slot_icons(s: Schematic) -> Diagram:
    hands, arcane = (say("{slot} (2)", slot=slot) for slot in ("hand", "arcane"))
    entries = [
        _Entry("hand", _("A hand: one hand slot."), "slots"),
        _Entry("two-hands", _("Two hands: two hand slots."), "slots", hands),
        _Entry("ally", _("A person: the ally slot."), "slots"),
        _Entry("arcane", _("A star in a ring: one arcane slot."), "slots"),
        _Entry("two-arcane", _("Two stars in rings: two arcane slots."), "slots", arcane),
        _Entry("body", _("A shirt: the body slot."), "slots"),
        _Entry("accessory", _("A pendant: the accessory slot."), "slots"),
        _Entry("tarot", _("A card: the tarot slot, in the classic rules."), "slots"),
        _Entry("head", _("A hat: the head slot, in the 2026 rules."), "slots"),
    ]
    return _key(s, entries, _("The slot icons"), discs=True)


def class_icons(s: Schematic) -> Diagram:
    texts = {
        "guardian": _("A star on a shield: Guardian, on blue cards."),
        "seeker": _("A globe: Seeker, on orange cards."),
        "rogue": _("A diamond: Rogue, on green cards."),
        "mystic": _("An eye in a triangle: Mystic, on purple cards."),
        "survivor": _("A bird: Survivor, on red cards."),
    }
    entries = [_Entry(name, text, "deckbuilding-options") for name, text in texts.items()]
    return _key(s, entries, _("The class symbols"))


def chaos_tokens(s: Schematic) -> Diagram:
    entries = [
        _Entry(-2, _("A number: add it to your skill."), "number-tokens", say(_("Number"))),
        _Entry("skull", _("A skull: see the scenario reference card."), "symbol-tokens"),
        _Entry("cultist", _("A hood: the cultist. See the same card."), "symbol-tokens"),
        _Entry("tablet", _("A broken stone: the tablet. See the same card."), "symbol-tokens"),
        _Entry(
            "elder-thing",
            _("A creature with stalks: the elder thing. See the same card."),
            "symbol-tokens",
        ),
        _Entry("auto-fail", _("Tentacles, on a red token: the auto-fail."), "automatic-failure"),
        _Entry(
            "elder-sign",
            _("A five-pointed star: the elder sign. See your investigator card."),
            "elder-sign-token",
        ),
        _Entry("bless", _("An ornate cross: bless. +2, and draw again."), "bless-and-curse"),
        _Entry("curse", _("Three curved blades: curse. −2, and draw again."), "bless-and-curse"),
        _Entry(
            "frost",
            _("A snowflake: frost. −1, and draw again. A second one fails the test."),
            "frost",
        ),
    ]
    return _key(s, entries, _("The chaos tokens"), discs=True)
