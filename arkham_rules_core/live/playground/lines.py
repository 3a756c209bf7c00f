"""A run's checked lines: what each expected, and what it got."""

import re
from collections.abc import Iterator

from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words
from arkham_rules_core.scenarios import Run, check
from arkham_rules_core.scenarios.capped_output import MOST_PRINTED, TooMuchOutput
from arkham_rules_core.scenarios.judge import expected_for_reading
from arkham_rules_core.scenarios.runner import Outcome
from arkham_rules_core.scenarios.scenario import Statement

from .output import clipped

# What a failure's message says that its row already shows.
_REPEATED = re.compile(r"[^\n]*\n(Expected: .*?\nGot: (no exception$|nothing$)?)?", re.S | re.M)


def python(text: str) -> Markup:
    """Code, and what Python says of it, is in English on every page."""
    return tag("code", clipped(text), lang="en")


def go_to(words: Words, line: int) -> Markup:
    return tag("button", words(_("Line {line}"), line=line), type="button", data_line=line)


def checked_lines(words: Words, run: Run) -> Markup:
    failures = {each.line: each.message for each in check(run.scenario, [run])}
    outcomes = {each.statement.line: each for each in run.outcomes}
    rows = [
        _row(words, run, each, outcomes.get(each.line), failures.get(each.line))
        for each in run.scenario.statements
        if each.expected or each.raises or each.line in failures
    ]
    return tag("ul", *rows, class_="lines")


def _row(
    words: Words, run: Run, statement: Statement, outcome: Outcome | None, failure: str | None
) -> Markup:
    if not outcome:
        style, verdict = "skipped", _("Not run")
    elif failure:
        style, verdict = "wrong", _("✗ Fails")
    else:
        style, verdict = "right", _("✓ Passes")
    nothing = words(_("no output"))
    expected = expected_for_reading(statement.expected or statement.raises, run)
    facts = [(_("Expected"), python(expected) if expected else nothing)]
    if outcome:
        facts += _actual(words, outcome, failure, nothing)
    cells = (join([tag("dt", words(name)), tag("dd", value)]) for name, value in facts)
    return tag(
        "li",
        tag("p", tag("strong", words(verdict)), " ", go_to(words, statement.line)),
        python(statement.source.strip()),
        tag("dl", *cells),
        class_=style,
    )


def _actual(
    words: Words, outcome: Outcome, failure: str | None, nothing: str
) -> Iterator[tuple[str, str]]:
    error = outcome.error
    got = f"{type(error).__name__}: {error}" if error else outcome.printed
    if isinstance(error, TooMuchOutput):
        sentence = _("Stopped: this line prints more than {limit} characters.")
        yield _("Got"), words(sentence, limit=MOST_PRINTED)
    else:
        yield _("Got"), python(got) if got else nothing
    if error and outcome.printed:
        yield _("Printed"), python(outcome.printed)
    if failure and (cause := _REPEATED.sub("", failure, count=1).removeprefix(got).strip()):
        yield _("Cause"), python(cause)
