"""Schematics of the card game's player cards. Their numbers come from the practice cards."""

from dataclasses import replace
from math import cos, sin

from arkham_rules_core.card_game import practice
from arkham_rules_core.card_game.state.cards import SKILLS, Card
from arkham_rules_core.card_game.state.tokens import as_effect
from arkham_rules_core.language.messages import _, say

from . import card_parts as parts
from .canvas import Diagram
from .card_icons import draw_icon
from .card_parts import HEIGHT, LEFT, RIGHT
from .schematic import Schematic

_TYPES = {"asset": _("Asset"), "event": _("Event"), "skill": _("Skill")}


def _portrait(s: Schematic, x: float, y: float, width: float, height: float) -> None:
    s.panel(x, y, width, height, "street")
    draw_icon(s.canvas, (x + width / 2, y + height / 2), "ally", width / 2, "muted")


def investigator_front(s: Schematic) -> Diagram:
    ada = practice.scholar()
    s.panel(32, 34, 266, 190)
    draw_icon(s.canvas, (50, 54), "seeker", 20)
    parts.title(s, (100, 59), ada.name, unique=True)
    for column, skill in enumerate(SKILLS):
        x = 138 + 39 * column
        s.panel(x, 41, 36, 28, "street")
        s.number((x + 9, 61), ada.value(skill))
        draw_icon(s.canvas, (x + 25, 55), skill, 16)
    _portrait(s, 40, 78, 104, 138)
    parts.traits(s, (222, 92))
    draw_icon(s.canvas, (164, 111), "reaction", 16)
    s.ruled_lines(178, 109, 108, 3)
    draw_icon(s.canvas, (164, 153), "elder-sign")
    s.write((188, 158), say("{by:+}", by=as_effect(ada.elder_sign or 0).modifier), 30, bold=True)
    s.ruled_lines(206, 150, 80, 2)
    parts.health_and_sanity(s, (222, 198), ada.health, ada.sanity)
    s.label((50, 14), (50, 42), _("Class symbol."), "deckbuilding-options")
    for column, text in enumerate((_("Willpower."), _("Intellect."), _("Combat."), _("Agility."))):
        s.label((156 + 39 * column, 14), (156 + 39 * column, 41), text, "skill-tests")
    parts.label_traits(s, (316, 88), (262, 88))
    s.label((316, 120), (288, 120), _("Your own ability."), "card-types")
    s.label(
        (316, 154), (288, 154), _("What the elder sign token does for you."), "elder-sign-token"
    )
    s.label((202, 244), (202, 215), _("Health: this much damage defeats you."), "defeat")
    s.label((242, 244), (242, 213), _("Sanity: this much horror defeats you."), "defeat")
    return s.finish(258, _("The front of an investigator card"))


def investigator_back(s: Schematic) -> Diagram:
    ada = practice.scholar()
    s.panel(32, 4, 266, 190)
    _portrait(s, 40, 12, 66, 76)
    parts.title(s, (200, 28), ada.name, unique=True)
    parts.text_line(s, (116, 54), say(_("Deck size: {size}"), size=ada.deck_size), bold=True)
    parts.text_line(s, (116, 80), say(_("Deckbuilding options")), bold=True)
    s.ruled_lines(116, 91, 170, 2)
    parts.text_line(s, (116, 122), say(_("Deckbuilding requirements")), bold=True)
    s.ruled_lines(116, 133, 170, 2)
    s.ruled_lines(44, 164, 242, 3)
    s.label((316, 50), (270, 50), _("How many cards you choose for your deck."), "deck-size")
    s.label(
        (316, 93), (288, 93), _("The classes and levels that you may take."), "deckbuilding-options"
    )
    s.label(
        (316, 135),
        (288, 135),
        _("Cards that you must add: your signature cards and weaknesses."),
        "deck-size",
    )
    return s.finish(198, _("The back of an investigator card"))


def _frame(s: Schematic, card: Card) -> None:
    """What an asset, an event and a skill share. Only an event has its title halfway down."""
    parts.upright_card(s)
    s.canvas.shape("path", "black-head", d="M71 26a19 19 0 0 0 38 0h-8a11 11 0 0 1-22 0Z")
    for pip in range(card.level):
        angle = 0.45 + 0.56 * pip
        x, y = round(90 - 15 * cos(angle), 1), round(26 + 15 * sin(angle), 1)
        s.canvas.shape("circle", "white", cx=x, cy=y, r=2.6)
    if card.kind != "skill" and isinstance(card.cost, int):
        s.canvas.shape("circle", "street", cx=90, cy=23, r=13)
        s.number((90, 29), card.cost)
    parts.text_line(s, (71, 61), say(_TYPES[card.kind]))
    if card.card_class != "neutral":
        draw_icon(s.canvas, (248, 23), card.card_class, 20)
    for row, icon in enumerate(card.icons):
        s.panel(71, 70 + 29 * row, 26, 26, "street")
        draw_icon(s.canvas, (84, 83 + 29 * row), icon)
    parts.picture(s, 103, 70, 154, 76)
    is_event = card.kind == "event"
    parts.title(s, (165, 166) if is_event else (178, 28), card.name, unique=card.unique)
    parts.traits(s, (165, 184 if is_event else 166))
    for slot in card.slots:
        s.canvas.shape("circle", "street", cx=242, cy=261, r=16)
        draw_icon(s.canvas, (242, 261), slot, 20)


def _label_cost(s: Schematic) -> None:
    s.label((LEFT, 20), (77, 20), _("Cost: the resources that you pay to play it."), "paying-costs")


def _label_icons(s: Schematic, y: float) -> None:
    text = _("Skill icons: what it adds if you commit it to a test.")
    s.label((LEFT, y), (71, y), text, "skill-icons")


def asset(s: Schematic) -> Diagram:
    card = practice.old_revolver()
    _frame(s, card)
    uses = say(_("Uses ({count} {kind})."), count=card.uses, kind=card.uses_type)
    parts.text_line(s, (77, 190), uses)
    draw_icon(s.canvas, (85, 214), "action", 16)
    s.ruled_lines(100, 212, 152, 3)
    _label_cost(s)
    s.label((LEFT, 55), (68, 56), _("Card type."), "card-types")
    _label_icons(s, 86)
    s.label((LEFT, 186), (73, 186), _("Uses: the tokens that it enters play with."), "uses")
    s.label((LEFT, 216), (73, 215), _("An ability that takes an action."), "activate-action")
    s.label((RIGHT, 23), (260, 23), _("Class symbol."), "deckbuilding-options")
    parts.label_traits(s, (RIGHT, 162), (206, 162))
    s.label((RIGHT, 261), (258, 261), _("The slot that it fills."), "slots")
    return s.finish(HEIGHT, _("An asset card"))


def ally(s: Schematic) -> Diagram:
    card = practice.old_caretaker()
    _frame(s, card)
    s.ruled_lines(77, 184, 176, 4)
    parts.health_and_sanity(s, (165, 258), card.health, card.sanity)
    s.label((RIGHT, 24), (254, 24), _("A star before the title: the card is unique."), "unique")
    s.label((LEFT, 258), (128, 258), _("Health: the damage that it can take."), "damage-and-horror")
    s.label(
        (RIGHT, 226), (199, 250), _("Sanity: the horror that it can take."), "damage-and-horror"
    )
    s.label((RIGHT, 261), (258, 261), _("The slot that it fills."), "slots")
    return s.finish(HEIGHT, _("An asset card with health and sanity"))


def event(s: Schematic) -> Diagram:
    _frame(s, practice.fistful_of_dust())
    parts.text_line(s, (77, 208), say("{keyword}.", keyword="fast"))
    s.ruled_lines(77, 230, 176, 4)
    _label_cost(s)
    s.label((LEFT, 204), (73, 204), _("Fast, on some cards: it takes no action to play."), "fast")
    s.label((RIGHT, 243), (256, 243), _("What happens when you play it."), "play-action")
    return s.finish(HEIGHT, _("An event card"))


def skill(s: Schematic) -> Diagram:
    _frame(s, replace(practice.steady_nerves(), level=2))
    s.ruled_lines(77, 190, 176, 4)
    s.label(
        (LEFT, 34),
        (72, 34),
        _("Level: the number of white pips. Assets and events show it under their cost."),
        "buying-cards",
    )
    _label_icons(s, 83)
    s.label((RIGHT, 203), (256, 203), _("What it does while it is committed."), "who-benefits")
    return s.finish(HEIGHT, _("A skill card"))
