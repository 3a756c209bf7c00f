"""Questions about the reader's real table, and the instructions that their answers lead to.

An assistant plays the core's procedures on stand-ins, which take their numbers from the answers.
It retells the steps without them, so that the reader sees only what is on their own table.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar, cast

from ...messages import Message, Plural, Value, _, say
from ...readings import OpenPoint
from ...referee import Referee
from ...steps import Step
from ...table import Question
from ..panel import Panel
from ..state import same

V = TypeVar("V", bound=Value)


class Note(NamedTuple):
    rule: str
    message: Message
    kind: str = "step"


class Answered(NamedTuple):
    prompt: Message
    answer: Value


@dataclass(eq=False)
class Asked(Exception):
    """The first question that the reader has not answered."""

    key: str
    prompt: Message
    options: Mapping[Value, Value]
    rule: str | None
    hint: Message | None


class Interview:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.notes: list[Note] = []
        """What to do since the last answer."""
        self.earlier: list[Note | Answered] = []
        self.lasting: dict[str, Value] = {}
        """The answers that hold for the next use too."""
        self.remembered: list[Message] = []
        self._ask = panel.ask()

    def tell(self, rule: str, text: str | Plural, /, **values: object) -> None:
        self.notes.append(Note(rule, say(text, **values)))

    def reword(self, step: Step, text: str) -> None:
        """`text` may use the step's values."""
        self.tell(step.rule, text, **fields(step))

    def repeat(self, step: Step) -> None:
        """For a step that names no stand-in."""
        self.notes.append(Note(step.rule, step.message))

    def open_point(self, game: Referee, point: OpenPoint, rule: str, doubt: str) -> None:
        """Say which reading is used, if the core has needed one."""
        if point.name in game.table.consulted:
            text = _("{doubt} We found no official answer. The reading used here: {reading}")
            reading = say(point.readings[game.table.reading(point)])
            game.table.consulted.remove(point.name)
            self.notes.append(Note(rule, say(text, doubt=say(doubt), reading=reading), "open"))

    def ask(
        self,
        key: str,
        rule: str | None,
        prompt: str | Message,
        options: Iterable[V] | Mapping[V, Value],
        hint: str | None = None,
    ) -> V:
        """A mapping gives each option's own wording."""
        shown: dict[Value, Value] = (
            dict(options.items())
            if isinstance(options, Mapping)
            else {each: each for each in options}
        )
        if len(shown) == 1:
            return cast(V, next(iter(shown)))
        prompt = say(prompt) if isinstance(prompt, str) else prompt
        try:
            answer = self._ask(Question(key, "choice", "players", prompt, tuple(shown)))
        except Question:
            raise Asked(key, prompt, shown, rule, say(hint) if hint else None) from None
        self.earlier += [*self.notes, Answered(prompt, shown[answer])]
        self.notes = []
        return cast(V, answer)

    def choose(
        self, key: str, rule: str, prompt: str, options: Mapping[str, str], hint: str | None = None
    ) -> str:
        return self.ask(key, rule, prompt, {id: say(text) for id, text in options.items()}, hint)

    def confirm(self, key: str, rule: str, prompt: str | Message, hint: str | None = None) -> bool:
        return self.ask(key, rule, prompt, (True, False), hint)

    def keep(self, key: str, rule: str | None, prompt: str, options: Iterable[V], label: str) -> V:
        """Ask once a game. `label` shows the {answer} from then on."""
        options = list(options)
        answer: V | None = self.panel.value(
            key, None, lambda given: given is None or any(same(given, each) for each in options)
        )
        if answer is None:
            answer = self.ask(key, rule, prompt, options)
        self.lasting[key] = answer
        self.remembered.append(say(label, answer=answer))
        return answer


def signed(numbers: Iterable[int]) -> dict[int, Value]:
    return {number: say("{number:+}", number=number) for number in numbers}


def fields(step: Step) -> dict[str, Value]:
    return dict(step.message.values)


def any_option(question: Question) -> Value:
    """For a choice between stand-ins, all of which lead to the same instruction."""
    return question.options[0]


def follow(game: Referee, listener: Callable[[Step], None]) -> None:
    """Call `listener` as each step is recorded, while the rule that follows can still be fed."""

    class Followed(list[Step]):
        def append(self, step: Step) -> None:
            super().append(step)
            listener(step)

    game.steps = Followed()
