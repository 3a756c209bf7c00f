"""How the odds of both games refuse a question."""

from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.words import Words


class OddsError(ValueError):
    """The odds cannot be given. `reason` says why, and can be put in the reader's language."""

    def __init__(self, reason: str, /, **values: object) -> None:
        self.reason = say(reason, **values)
        super().__init__(Words().text(self.reason))


def check_within(value: object, label: str, low: int, high: int) -> None:
    if not (type(value) is int and low <= value <= high):
        reason = _("{what}: the limit is a whole number from {low} to {high}.")
        raise OddsError(reason, what=say(label), low=low, high=high)
