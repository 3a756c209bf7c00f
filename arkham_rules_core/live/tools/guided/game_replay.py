"""Replays a guided game up to the first choice that the learner has not made."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar
from zlib import crc32

from arkham_rules_core.diagrams import Diagram
from arkham_rules_core.engine.referee import Referee
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question, Table, at_random, labelled
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.phrases import Paragraph

G = TypeVar("G", bound=Referee)
T = TypeVar("T")
_PAUSE = Question("pause", "choice", "players", say(_("Now the game strikes back.")), ("go-on",))


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[G]):
    """What one game's guide adds to the core."""

    script: Mapping[str, Sequence[object]]
    """What is arranged. The rest of chance follows the learner's luck."""
    luck: int
    """The seed of a first game."""
    run: Callable[[G], None]
    routine: Callable[[G, Question], Value]
    """The answer to a question that is not worth a screen, or else `None`."""
    targets: frozenset[str] = frozenset()
    """The questions that complete the learner's own action. Even a lone option is put to them."""
    worth_telling: Callable[[Step], bool]
    pauses_after: Callable[[Step], bool]
    """Where to stop for breath, so that the news never grows too long."""
    where: Callable[[G], Message]
    diagram: Callable[[G, list[Step], Question | None, Words], Diagram]
    rows: Callable[[G, Question | None], Iterable[tuple[str, Sequence[Paragraph]]]]
    """What is on the table, under headings."""
    foremost: Mapping[str, Sequence[str]]
    """For a question's key, the headings that it needs, which then come before the map."""
    coach: Callable[[G, Question], list[Message]]
    """The question in plain words, and then the advice."""
    label: Callable[[G, Question, Value], Value]
    ending: Callable[[G], list[Message]]
    known: frozenset[str]
    """Terms that the page explains, or that need no explaining."""


@dataclass
class Moment:
    question: Question | None = None
    """`None` once the game is over."""
    earlier: list[Step] = field(default_factory=list)
    setup: int = 0
    """How many steps came before the learner's first choice."""
    recent: list[Step] = field(default_factory=list)
    """Since the learner's last legal choice."""
    refusal: Step | None = None
    tried: list[Value] = field(default_factory=list)
    """The answers to this question that the core has refused."""
    coached: list[Message] = field(default_factory=list)
    """What the learner read at the earlier questions."""


class _ShowingTable(Table):
    """A table takes a lone option without asking. This one first hands it to `show`."""

    show: Callable[[Question], None]

    def choose(self, key: str, options: Sequence[T], prompt: Message, **details: Any) -> T:
        if len(legal := tuple(labelled(options))) == 1:
            self.show(Question(key, "choice", details["who"], prompt, legal))
        return super().choose(key, options, prompt, **details)


def play(
    guide: Guide[G],
    lay_out: Callable[[Table], G],
    luck: int,
    ask: Callable[[Question], Value],
    shows_lone_options: Callable[[], bool] = lambda: True,
) -> tuple[G, Moment]:
    """Chance depends on `luck` and the choices alone, so that no undo can change a roll."""
    moment, told = Moment(), 0

    def worth_telling(steps: list[Step]) -> list[Step]:
        return [step for step in steps if not step.refused and guide.worth_telling(step)]

    def answer(question: Question) -> Value:
        nonlocal told
        if question.kind != "choice":  # The script for this draw has run out.
            place = f"{luck}:{question.key}:{len(game.steps)}"
            return at_random(question, crc32(place.encode()))
        if (routine := guide.routine(game, question)) is not None:
            return routine
        while (choice := ask(question)) in moment.tried:
            pass  # The table gives up on a player who insists.
        if question.allows(choice):
            if not told:
                moment.setup = len(worth_telling(game.steps))
            told, moment.tried = len(game.steps), []
            moment.coached += guide.coach(game, question)
        else:
            moment.tried.append(choice)
        return choice

    def show(question: Question) -> None:
        if question.key in guide.targets and shows_lone_options():
            answer(question)

    table = _ShowingTable(seed=luck, readings=None, ask=answer, own_keys=(), **guide.script)
    table.show = show
    game = lay_out(table)
    game.observer = lambda step: guide.pauses_after(step) and answer(replace(_PAUSE))
    try:
        guide.run(game)
    except Question as question:
        moment.question = question
    moment.earlier = worth_telling(game.steps[:told])
    moment.recent = worth_telling(game.steps[told:])
    moment.refusal = game.steps[-1] if moment.tried else None
    return game, moment
