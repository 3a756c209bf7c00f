"""Runs the editor's text, judges it as `arkham-rules check` would, and tells what happened."""

from collections.abc import Iterator

from arkham_rules_core import card_game
from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.words import Words
from arkham_rules_core.live.panel import RULESETS, Site
from arkham_rules_core.narration.as_html import HtmlWriter
from arkham_rules_core.narration.games import OPEN_POINTS
from arkham_rules_core.scenarios import Run, ScenarioError, check, run_all

from . import editor
from .lines import checked_lines, go_to, python
from .output import capped
from .source import WHOLE, read

MOST_CHARACTERS = 20_000
MOST_STEPS = 500


class _Writer(HtmlWriter):
    def cite(self, rule: str) -> Markup:
        """A house rule has no page."""
        try:
            return super().cite(rule)
        except KeyError:
            return tag("span", f"§\u00a0{rule}", class_="cites")


def show(site: Site, text: str) -> Markup:
    words = editor.words(site.language)
    if len(text) > MOST_CHARACTERS:
        sentence = _("This text is too long to run here. The limit is {limit} characters.")
        return _verdict(words(sentence, limit=MOST_CHARACTERS))
    try:
        with capped():
            runs = run_all(read(text))
        return join(_judged(site, words, runs))
    except ScenarioError as error:
        parts = [_verdict(words(_("Your copy cannot be run.")))]
        if error.line != WHOLE:
            quoted = "".join(text.splitlines()[error.line - 1 : error.line])
            parts.append(tag("p", go_to(words, error.line), " ", python(quoted)))
        return join([*parts, tag("p", python(str(error)))])
    except BaseException as error:  # Edited code can raise anything, KeyboardInterrupt included.
        return join([_verdict(words(_("Your copy cannot be run."))), _cause(error)])


def _verdict(text: str, passed: bool = False) -> Markup:
    return tag("p", text, class_="summary right" if passed else "summary wrong")


def _cause(error: BaseException) -> Markup:
    return tag("p", python(f"{type(error).__name__}: {error}"))


def _judged(site: Site, words: Words, runs: list[Run]) -> Iterator[Markup]:
    failures = check(runs[0].scenario, runs)
    sentence = _("Your copy fails its checks.") if failures else _("Your copy passes its checks.")
    yield _verdict(words(sentence), passed=not failures)
    yield from (tag("p", python(each.message)) for each in failures if each.line == WHOLE)
    game = runs[0].after
    words = editor.words(site.language, game.id if game else runs[0].scenario.game)
    for run in runs:
        if run.reading:
            heading = say(OPEN_POINTS[str(run.scenario.compare)].readings[run.reading])
            yield tag("p", words.text(heading), class_="reading")
        yield checked_lines(words, run)
    if game:
        yield _story(site, words, runs)


def _story(site: Site, words: Words, runs: list[Run]) -> Markup:
    if any(len(run.steps) > MOST_STEPS for run in runs):
        sentence = _("This run is too long to show. The limit is {limit} steps.")
        return tag("p", words(sentence, limit=MOST_STEPS), class_="question")
    writer = _Writer(words, Glosser(site.language, words.game), site.link)
    game, note = runs[0].after, None
    try:
        if isinstance(game, card_game.Game) and runs[0].scenario.compare != "ruleset":
            # Unlike a page's example, it has not been tried under both.
            note = say(_("Run under one ruleset: {ruleset}"), ruleset=RULESETS[game.ruleset])
        return join([writer.heading(_("The run of your own copy")), writer.write(runs, note)])
    except Exception as error:  # Edited code can leave a game in any state.
        sentence = _("The steps and diagram of this run cannot be drawn.")
        return join([tag("p", words(sentence), class_="question"), _cause(error)])
