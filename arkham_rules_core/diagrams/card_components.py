"""Our own schematics of the card game's cards."""

from collections.abc import Callable

from .canvas import Diagram
from .schematic import Schematic

SCHEMATICS: dict[str, Callable[[Schematic], Diagram]] = {}
