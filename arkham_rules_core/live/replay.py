"""Gives a table the reader's answers again, each time that a tool runs from the top."""

from collections.abc import Callable
from itertools import takewhile

from arkham_rules_core.engine.subsets import in_order
from arkham_rules_core.engine.table import FACES, Question, at_random
from arkham_rules_core.language.messages import Value

from .state import Reply, same


class Replay:
    """Answers are kept by question, so a changed number never hands a die to the wrong check.

    `chance` is the key of a question to answer at random, once, and the seed to do it with.
    """

    def __init__(self, answers: list[Reply], chance: tuple[str, int] | None = None) -> None:
        self.answers = list(answers)
        self._chance = chance
        self._used: set[int] = set()

    def asker(self) -> Callable[[Question], Value]:
        """An `ask` for one run. It passes over answers that do not fit, and raises at the end."""
        places: dict[str, int] = {}

        def ask(question: Question) -> Value:
            for place in range(places.get(question.key, 0), len(self.answers) + 1):
                if place == len(self.answers) and not self._leave_to_chance(question):
                    break
                key, value = self.answers[place]
                if (
                    key == question.key
                    and _fits(value, question)
                    and not self._retried(place, question)
                ):
                    places[key] = place + 1
                    self._used.add(place)
                    return value
            raise question

        return ask

    def used(self) -> list[Reply]:
        return [self.answers[place] for place in sorted(self._used)]

    def _retried(self, place: int, question: Question) -> bool:
        """Whether this illegal pick was made again. The table gives up on a player who insists."""

        def is_illegal(reply: Reply) -> bool:
            return reply.key == question.key and not question.allows(reply.value)

        if question.subsets is None:
            return False
        picks = [_as_group(each.value) for each in takewhile(is_illegal, self.answers[place:])]
        return bool(picks) and picks[0] in picks[1:]

    def _leave_to_chance(self, question: Question) -> bool:
        if not self._chance or self._chance[0] != question.key:
            return False
        self.answers.append(Reply(question.key, at_random(question, self._chance[1])))
        self._chance = None
        return True


def _fits(value: Value, question: Question) -> bool:
    if question.kind == "roll":
        faces = value if isinstance(value, tuple) else ()
        return len(faces) == question.dice and all(type(f) is int and f in FACES for f in faces)
    if (subsets := question.subsets) is not None:  # The table says what is wrong with a pick.
        if question.options is subsets:
            return subsets.offers(value)
        if subsets.offers(_as_group(value)):
            return True
    return any(same(value, each) for each in (*question.options, *question.barred))


def _as_group(value: Value) -> tuple[Value, ...]:
    return in_order(value) if isinstance(value, tuple) else (value,)
