"""How the odds of both games refuse a question."""

from .messages import say
from .words import Words


class OddsError(ValueError):
    """The odds cannot be given. `reason` says why, and can be put in the reader's language."""

    def __init__(self, reason: str, /, **values: object) -> None:
        self.reason = say(reason, **values)
        super().__init__(Words().text(self.reason))
