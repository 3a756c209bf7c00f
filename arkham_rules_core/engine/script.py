"""The answers that a scenario gives in advance, kept by question."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from arkham_rules_core.language.messages import Value, freeze


class ScriptError(ValueError):
    """An answer that cannot be, such as a die showing 7."""


@dataclass(frozen=True)
class Answer:
    value: Value
    refused: bool = False


def refused(answer: object) -> Answer:
    """Mark a scripted choice that the rules should refuse."""
    return Answer(_frozen("refused", answer), refused=True)


class Script:
    """A queue of answers for each question, and notes on those that did not fit."""

    def __init__(self, answers: Mapping[str, object]) -> None:
        self._queues: dict[str, deque[tuple[int, Answer]]] = {}
        self._skipped: list[str] = []
        self.mistakes: list[str] = []
        """Answers that the rules refused although they were not marked."""
        self.unchecked: dict[str, None] = {}
        """Keys that may be slips, until a game knows them or someone asks under them."""
        for key, entries in answers.items():
            if not isinstance(entries, list | tuple):
                raise ScriptError(
                    f"{key} needs a list, with one entry for each roll or decision. "
                    f"Write {key}=[{entries!r}]."
                )
            wrapped = (e if isinstance(e, Answer) else Answer(_frozen(key, e)) for e in entries)
            self._queues[key] = deque(enumerate(wrapped, start=1))

    def names(self, key: str) -> bool:
        return key in self._queues

    def take(self, key: str) -> Answer | None:
        self.unchecked.pop(key, None)
        queue = self._queues.get(key)
        return queue.popleft()[1] if queue else None

    def accept(self, key: str, answer: Answer) -> None:
        """Note a legal answer. If it was to be refused, its replacements are not needed."""
        if not answer.refused:
            return
        self._skipped.append(f"{key}: {answer.value!r} is marked refused, but it is legal.")
        queue = self._queues[key]
        while queue and answer.refused:
            number, answer = queue.popleft()
            self._skipped.append(_unused(key, number, answer))

    def loose_ends(self) -> list[str]:
        """What the script promised that the rules never called for."""
        left = [_unused(key, *entry) for key, queue in self._queues.items() for entry in queue]
        return self._skipped + left


def _frozen(key: str, answer: object) -> Value:
    try:
        return freeze(answer)
    except TypeError:
        raise ScriptError(
            f"{key}: an answer is a whole number, a name or a list of those, not {answer!r}."
        ) from None


def _unused(key: str, number: int, answer: Answer) -> str:
    return f"{key}: entry {number}, {answer.value!r}, was never used."
