"""Adds to a failure what its author needs to mend it: a likely cause, and the steps so far."""

from collections.abc import Iterator

from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.events import step_text

from .prompts import typeset
from .runner import Outcome, Run

MOST_STEPS = 20


def explanation(run: Run, outcome: Outcome | None) -> Iterator[str]:
    """With no `outcome`, the failure is the whole run's."""
    if outcome and (hint := _hint(outcome)):
        yield hint
    steps = outcome.steps_so_far if outcome else run.steps
    if run.after is None:
        if run.tables:
            yield 'To see the steps that led here, name the game "game".'
        return
    if not steps:
        yield "No rule had applied yet."
        return
    left_out = max(0, len(steps) - MOST_STEPS)
    yield f"The last {MOST_STEPS} steps that led here:" if left_out else "Steps that led here:"
    words = Words("en", run.after.id)
    for number, step in enumerate(steps[left_out:], start=left_out + 1):
        try:
            text = words.text(step_text(step))
        except (KeyError, ValueError):  # A house rule's sentence may name a value that it lacks.
            text = str(step.message.template)
        yield f"{number:3}. {text} [{step.rule}]"


def _hint(outcome: Outcome) -> str | None:
    if isinstance(outcome.error, NameError):
        return "Each block starts afresh. Import or set that name earlier in this block."
    if isinstance(outcome.error, EOFError):
        return "A scenario cannot ask for input. Write the value in it."
    got = str(outcome.error or outcome.printed)
    expected = outcome.statement.expected or outcome.statement.raises
    return typeset("".join(each for each in expected if each not in got))
