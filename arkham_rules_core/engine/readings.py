"""Points that can be read in several ways."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class OpenPoint:
    """An open point, with a sentence for each of its readings. We suggest the first."""

    name: str
    readings: Mapping[str, str]
    official: bool = False
    """An official answer gives the first reading, though the rulebook alone does not."""

    @property
    def default(self) -> str:
        return next(iter(self.readings))
