"""Lays out a prediction as folds, which need no JavaScript. `lessons.js` adds the pacing."""

from collections.abc import Callable, Mapping

from docutils import nodes

from arkham_rules_core.diagrams import draw_situation
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.narration.as_html import HtmlWriter
from arkham_rules_core.narration.deciding import narrated
from arkham_rules_core.narration.story import tell
from arkham_rules_core.scenarios import Run, Scenario
from arkham_rules_core.site.sphinx.translation.interface import RULING_SCOPES, interface

from .predictions import runs_by_ruleset, with_class


def _html(markup: str) -> nodes.raw:
    return nodes.raw("", markup, format="html")


def lay_out(node: nodes.Element, scenario: Scenario, writer: Callable[[], HtmlWriter]) -> None:
    """`writer` gives one that has not yet put the English beside any term."""
    say = interface(writer().words.language).gettext
    runs = runs_by_ruleset(scenario)

    def by_ruleset(versions: Mapping[str, Markup]) -> Markup:
        if len(set(versions.values())) == 1:
            return next(iter(versions.values()))
        return join(
            tag(
                "div",
                tag("p", say(RULING_SCOPES[name]), class_="ruleset-note"),
                version,
                data_under=name,
            )
            for name, version in versions.items()
        )

    (example,) = with_class(node, "scenario")
    situation = by_ruleset({name: _situation(run, writer()) for name, run in runs.items()})
    node.replace(example, _html(situation))
    node.insert(0, _html(tag("p", say(_("Done")), class_="solved", hidden="")))
    for answer in with_class(node, "answer"):
        verdicts = {
            name: tag("p", say(_("Right.")), class_="mark right")
            if right
            else tag("p", say(_("Not this one.")), class_="mark wrong")
            for name, right in answer["right"].items()
        }
        label, *explanation = answer.children
        summary = [_html('<details class="answer"><summary><span>'), *label.children]
        verdict = _html(f"</span></summary>{by_ruleset(verdicts)}")
        node.replace(answer, [*summary, verdict, *explanation, _html("</details>")])
    told = by_ruleset({name: _told(run, writer()) for name, run in runs.items()})
    buttons = [
        tag("button", say(_("Next step")), type="button", class_="one-step"),
        tag("button", say(_("Show all")), type="button", class_="all-steps"),
    ]
    node += [
        _html('<details class="fold walk">'),
        _html(join([tag("summary", say(_("See it step by step"))), told])),
        _html(tag("p", *buttons, class_="pace", hidden="")),
        _html('<details class="fold python">'),
        _html(tag("summary", say(_("The Python that checks this")))),
        example[-1],
        _html("</details></details>"),
    ]
    opening = _html(f'<div class="scenario" id="{example["ids"][0]}">')
    node.parent.replace(node, [opening, node, _html("</div>")])


def _situation(run: Run, writer: HtmlWriter) -> Markup:
    parts = [writer.situation(tell(run))]
    if run.before and run.after and (drawn := draw_situation(run.before, run.after, writer.words)):
        parts.append(tag("figure", drawn.svg))
    return join(parts)


def _told(run: Run, writer: HtmlWriter) -> Markup:
    steps = writer.events(narrated([run])[0])
    return tag("div", steps, tag("div", writer.ending(run, tell(run)), class_="ending"))
