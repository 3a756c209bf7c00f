"""What a narration needs to know of a run. A scenario's `Run` has all of it."""

from typing import Protocol

from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question


class Setting(Protocol):
    """The game and the rules under which a run is played, and what it is an example of."""

    @property
    def game(self) -> str | None: ...

    @property
    def ruleset(self) -> str | None: ...

    @property
    def compare(self) -> str | None: ...

    @property
    def about(self) -> tuple[str, ...]: ...

    @property
    def decides(self) -> tuple[str, int] | None: ...

    @property
    def in_ruling(self) -> bool: ...


class Told(Protocol):
    reading: str | None
    before: Referee | None
    after: Referee | None
    steps: list[Step]
    question: Question | None
    varied: bool

    @property
    def scenario(self) -> Setting: ...
