"""Writes a scenario's runs as plain text."""

from collections.abc import Iterator, Sequence

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .deciding import MARK, narrated
from .games import learn_names
from .phrases import Paragraph
from .story import ruleset_note, tell
from .told import Told


def as_text(runs: Sequence[Told], words: Words) -> str:
    glosser = Glosser(words.language, words.game)
    for run in runs:
        learn_names(words, run.before, run.after)
    stories = [tell(run) for run in runs]
    lines = [words.text(note), ""] if (note := ruleset_note(runs[0].scenario)) else []
    if stories[0].situation:
        lines += [words(_("Situation")), *_paragraphs(stories[0].situation, words, glosser), ""]
    for story, events in zip(stories, narrated(runs), strict=True):
        if story.reading:
            lines += [glosser.text(words.text(story.reading)), ""]
        lines.append(words(_("What happens")))
        for number, event in enumerate(events, start=1):
            text = glosser.text(" ".join(map(words.text, event.sentences)))
            lines.append(f"{number:3}. {text} {' '.join(f'[{rule}]' for rule in event.rules)}")
            if event.decides:
                lines.append(f"     ▲ {words(MARK)}")
        lines.append("")
        if story.question:
            lines += [glosser.text(words.text(story.question)), ""]
        elif story.result:
            lines += [words(_("What changed")), *_paragraphs(story.result, words, glosser), ""]
    return "\n".join(lines).rstrip()


def _paragraphs(paragraphs: list[Paragraph], words: Words, glosser: Glosser) -> Iterator[str]:
    for sentences in paragraphs:
        yield "  " + glosser.text(" ".join(map(words.text, sentences)))
