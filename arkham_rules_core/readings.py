"""Points that no official source settles."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class OpenPoint:
    """An open point, with a sentence for each of its readings. We suggest the first."""

    name: str
    readings: Mapping[str, str]

    @property
    def default(self) -> str:
        return next(iter(self.readings))
