"""Writes a scenario's runs as plain text."""

from collections.abc import Iterator, Sequence

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .events import events
from .games import learn_names
from .story import Row, ruleset_note, tell
from .told import Told


def as_text(runs: Sequence[Told], words: Words) -> str:
    glosser = Glosser(words.language, words.game)
    for run in runs:
        learn_names(words, run.before, run.after)
    stories = [tell(run) for run in runs]
    lines = [words.text(note), ""] if (note := ruleset_note(runs[0].scenario)) else []
    if stories[0].situation:
        lines += [words(_("Situation")), *_rows(stories[0].situation, words, glosser), ""]
    for story in stories:
        if story.reading:
            lines += [glosser.text(words.text(story.reading)), ""]
        lines.append(words(_("What happens")))
        for number, event in enumerate(events(story.steps), start=1):
            text = glosser.text(" ".join(map(words.text, event.sentences)))
            lines.append(f"{number:3}. {text} {' '.join(f'[{rule}]' for rule in event.rules)}")
        lines.append("")
        if story.question:
            lines += [glosser.text(words.text(story.question)), ""]
        elif story.result and not any(step.refused for step in story.steps[-1:]):
            lines += [words(_("What changed")), *_rows(story.result, words, glosser), ""]
    return "\n".join(lines).rstrip()


def _rows(rows: list[Row], words: Words, glosser: Glosser) -> Iterator[str]:
    for row in rows:
        subject = f"{words.text(row.subject)} — " if row.subject else ""
        yield "  " + glosser.text(subject + " · ".join(map(words.text, row.facts)))
