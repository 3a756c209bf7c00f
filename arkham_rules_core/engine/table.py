"""The one seam: every die, draw, choice and reading goes through the table."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any, Literal, TypeVar

from arkham_rules_core.language.messages import Message, Plural, Value, _, freeze, say
from arkham_rules_core.language.words import Words

from .arguments import checked
from .expectations import Signed
from .input_checks import BadArgument
from .readings import OpenPoint
from .script import Answer, Script, ScriptError
from .script_keys import check_spelling
from .steps import IllegalMove, Step
from .subsets import Subsets, in_order
from .table_defaults import defaults_in_force

T = TypeVar("T")
FACES = (1, 2, 3, 4, 5, 6)
_MOST_LISTED = 32
_MORE_DICE = Plural(
    "Already rolled in the example: {kept}. What does {count} more die show?",
    "Already rolled in the example: {kept}. What do {count} more dice show?",
)


@dataclass(eq=False)
class Question(Exception):
    """Something that the rules leave open and that the script does not answer."""

    key: str
    kind: Literal["roll", "draw", "choice"]
    who: str
    prompt: Message
    options: Sequence[Value]
    """The legal answers. Groups are made only as they are read, as there may be millions."""
    weights: tuple[int, ...] = ()
    """For a roll or a draw, how many faces or pieces give each option."""
    dice: int = 0
    """For a roll, how many options the answer lists."""
    barred: tuple[Value, ...] = ()
    """For a choice, what a player might try although the rules forbid it."""
    subsets: Subsets[Any] | None = None
    """For a choice of several things, the lists that answer it."""
    refusal: Step | None = None
    """Why the last answer from `ask` was not taken."""

    def allows(self, answer: Value) -> bool:
        """Whether it is a legal answer to a choice."""
        if self.subsets is not None and answer in self.subsets:
            return True
        return _unordered(answer) in self.options

    def listed(self) -> list[Value] | None:
        """The options, unless they are more groups than anyone would read."""
        if self.options is not self.subsets:
            return list(self.options)
        first: list[Value] = list(islice(self.options, _MOST_LISTED + 1))
        return None if first[_MOST_LISTED:] else first

    def __str__(self) -> str:
        return f"{self.key}: {Words().text(self.prompt)} Options: {_options_text(self)}"


def _options_text(question: Question) -> str:
    if (listed := question.listed()) is not None or question.subsets is None:
        return str(listed)
    names, example = list(question.subsets.offered), list(question.subsets[0])
    return f"lists made of {names}, such as {example}"


def raise_question(question: Question) -> object:
    raise question


@checked
class Table:
    """Answers from the script first, then (for chance alone) from the seed, then from `ask`.

    Each other keyword is a question's key, with one entry for each roll or decision:
    `Table(cup=["zombie", "witch"], chthonian=[[4]])`. `own_keys` names those under which only
    your own code asks, in case they are taken for slips.
    """

    def __init__(
        self,
        *,
        seed: Signed | None = None,
        readings: Mapping[str, str] | None = None,
        ask: Callable[[Question], object] = raise_question,
        own_keys: Sequence[str] = (),
        **script: Sequence[object],
    ) -> None:
        defaults = defaults_in_force()
        self._given = readings or {}
        self.own_readings = dict(self._given)
        """Those that this table or its game was given, which nothing overrides."""
        self.readings = {**defaults.readings, **self.own_readings}
        keys = [key for key in script if key not in own_keys]
        for key in keys:
            check_spelling(key)
        self.script = Script(script)
        if seed is not None or ask is not raise_question:  # Either would answer in a slip's place.
            self.script.unchecked = dict.fromkeys(keys)
        self.question: Question | None = None
        """The question that is waiting for an answer, if there is one."""
        self.questions_put = 0
        self.consulted: set[str] = set()
        """The open points that have come up."""
        self._lenient = defaults.lenient
        self._mistakes_noted = 0
        self._seed = seed
        self._ask = defaults.ask if defaults.ask and ask is raise_question else ask
        self._streams: dict[str, Random] = {}
        defaults.tables.append(self)

    def reading(self, point: OpenPoint, own: str | None = None) -> str:
        """`own` is the game's own reading, which must not contradict the table's."""
        self.consulted.add(point.name)
        if own is None:
            return self.readings.get(point.name, point.default)
        if (given := self._given.get(point.name, own)) != own:
            raise BadArgument(
                f'The Game has {point.name}="{own}", but its Table has "{given}". Give only one.'
            )
        self.own_readings[point.name] = own
        return own

    def roll(self, key: str, dice: int, prompt: Message, *, who: str) -> tuple[int, ...]:
        self.questions_put += 1
        faces: tuple[int, ...] = ()
        if answer := self.script.take(key):
            if not self._lenient:
                return _checked_dice(key, answer.value, dice)
            faces = _faces(answer.value)[:dice]
        if not (missing := dice - len(faces)):
            return faces
        if stream := self._stream(key):
            return tuple(_pick(stream, FACES) for _die in range(missing))
        if faces:
            prompt = say(_MORE_DICE, count=missing, kept=faces)
        question = Question(key, "roll", who, prompt, FACES, (1,) * len(FACES), missing)
        return faces + _checked_dice(key, self._put(question), missing)

    def draw(self, key: str, pool: Sequence[T], prompt: Message, *, who: str) -> T:
        """Say which piece comes out of `pool`. The caller removes it."""
        self.questions_put += 1
        ordered = sorted(pool, key=lambda piece: str(freeze(piece)))
        pieces = {freeze(piece): piece for piece in ordered}
        answer = self.script.take(key)
        if answer and (answer.value in pieces or not self._lenient):
            drawn = answer.value
        elif len(pieces) == 1:
            return ordered[0]
        elif stream := self._stream(key):
            return _pick(stream, ordered)
        else:
            weights = tuple(Counter(freeze(piece) for piece in ordered).values())
            drawn = self._put(Question(key, "draw", who, prompt, tuple(pieces), weights))
        if drawn not in pieces or isinstance(drawn, bool):  # True is not the +1 token.
            raise ScriptError(f"{key}: {drawn!r} is not there to draw. There is: {list(pieces)}.")
        return pieces[drawn]

    def choose(
        self,
        key: str,
        options: Sequence[T],
        prompt: Message,
        *,
        who: str,
        why_not: Callable[[Any], IllegalMove],
        record: Callable[[Step], None],
        barred: Sequence[Value] = (),
    ) -> T:
        """Put one whole decision. `options` are the legal ones; `why_not` explains any other.

        An option that is a tuple stands for a group of things in any order.
        """
        legal = labelled(options)
        question = Question(key, "choice", who, prompt, tuple(legal), barred=tuple(barred))
        return legal[self._decide(question, why_not, record)]

    def choose_several(
        self,
        key: str,
        subsets: Subsets[T],
        prompt: Message,
        *,
        who: str,
        why_not: Callable[[Any], IllegalMove],
        record: Callable[[Step], None],
        singly: Sequence[T] = (),
    ) -> tuple[T, ...]:
        """Put a choice of several things, or a sharing out of points. The answer is a list.

        Where they may also be named one at a time, `singly` are the options for the next one.
        """
        singles = labelled(singly)
        question = Question(key, "choice", who, prompt, tuple(singles) or subsets, subsets=subsets)
        answer = self._decide(question, why_not, record)
        return subsets.pieces_in(answer) if isinstance(answer, tuple) else (singles[answer],)

    def _decide(
        self,
        question: Question,
        why_not: Callable[[Any], IllegalMove],
        record: Callable[[Step], None],
    ) -> Value:
        self.questions_put += 1
        while answer := self.script.take(question.key):
            if question.allows(label := _unordered(answer.value)):
                self.script.accept(question.key, answer)
                return label
            if self._lenient and not answer.refused:
                break
            record(self._refusal(question, answer, why_not(label)))
        if len(first := list(islice(question.options, 2))) == 1:
            return first[0]
        previous: list[Value] = []
        while not question.allows(label := _unordered(self._put(question))):
            if label in previous:  # An `ask` that insists would never end.
                raise why_not(label)
            previous.append(label)
            question.refusal = self._refusal(question, Answer(label, refused=True), why_not(label))
            record(question.refusal)
        return label

    def _refusal(self, question: Question, answer: Answer, error: IllegalMove) -> Step:
        if not answer.refused:
            self.script.mistakes.append(
                f"{question.key}: {answer.value!r} is illegal ({error}). Choose from "
                f"{_options_text(question)}, or mark it refused(…)."
            )
        value, reason = answer.value, error.reason
        if error.stands_alone:
            message = say(reason.template, **dict(reason.values, answer=value, reason=reason))
        elif isinstance(value, tuple) and len(set(value)) < len(value):
            text = _("That combination is not allowed. {reason}")
            message = say(text, answer=value, reason=reason)
        else:
            message = say(
                _("Choosing “{answer}” is not allowed. {reason}"), answer=value, reason=reason
            )
        return Step(error.rule, message, refused=True, kind="refused-choice")

    def _put(self, question: Question) -> Value:
        self.question = question
        for mistake in self.script.mistakes[self._mistakes_noted :]:
            question.add_note(mistake)  # A traceback then shows why the script did not answer.
        self._mistakes_noted = len(self.script.mistakes)
        answer = freeze(self._ask(question))
        self.question = None
        return answer

    def _stream(self, key: str) -> Random | None:
        if self._seed is None or self.script.names(key):
            return None
        if key not in self._streams:
            self._streams[key] = Random(f"{self._seed}:{key}")
        return self._streams[key]


def at_random(question: Question, seed: int) -> Value:
    """An answer to a roll or a draw, each as likely as it is at a real table."""
    stream = Random(seed)
    if question.kind == "roll":
        return tuple(_pick(stream, FACES) for _die in range(question.dice))
    return stream.choices(question.options, question.weights or None)[0]


def _pick(stream: Random, options: Sequence[T]) -> T:
    # Only `random()` is promised to give the same numbers in every Python.
    return options[int(stream.random() * len(options))]


def _faces(value: Value) -> tuple[int, ...]:
    shown = value if isinstance(value, tuple) else ()
    return tuple(face for face in shown if type(face) is int and face in FACES)


def _checked_dice(key: str, value: Value, dice: int) -> tuple[int, ...]:
    if not isinstance(value, tuple):
        raise ScriptError(f"{key}: a roll is a list of dice. Write [{value!r}], not {value!r}.")
    if _faces(value) != value:
        raise ScriptError(f"{key}: a die shows 1 to 6, but the roll is {list(value)}.")
    if len(value) != dice:
        raise ScriptError(f"{key}: the rules roll {dice} here, but the roll is {list(value)}.")
    return _faces(value)


def _unordered(value: Value) -> Value:
    return in_order(value) if isinstance(value, tuple) else value


def labelled(options: Sequence[T]) -> dict[Value, T]:
    """Name each option. A second piece of the same name is "ghoul#2"; equal groups are one."""
    labelled: dict[Value, T] = {}
    copies: Counter[Value] = Counter()
    for option in options:
        label = _unordered(freeze(option))
        copies[label] += 1
        if isinstance(label, str) and copies[label] > 1:
            label = f"{label}#{copies[label]}"
        labelled.setdefault(label, option)
    return labelled
