"""Every schematic, by the name that a page asks for."""

from . import board_components, card_components

SCHEMATICS = board_components.SCHEMATICS | card_components.SCHEMATICS
