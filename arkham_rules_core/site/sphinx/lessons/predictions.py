"""The `prediction` and `answer` directives. The core's run decides which answer is right."""

import ast
from dataclasses import replace
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.addnodes import pending_xref
from sphinx.util.typing import OptionSpec

from arkham_rules_core.engine.steps import IllegalMove
from arkham_rules_core.live.panel import RULESETS
from arkham_rules_core.scenarios import Run, Scenario, run
from arkham_rules_core.scenarios.scenario import ID
from arkham_rules_core.site.sphinx.domain.directives import ArkhamDirective
from arkham_rules_core.site.sphinx.domain.records import records


def with_class(parent: nodes.Element, name: str) -> list[nodes.container]:
    return [each for each in parent.findall(nodes.container) if name in each["classes"]]


def runs_by_ruleset(scenario: Scenario) -> dict[str, Run]:
    """The board game has one run, under an empty name."""
    if scenario.game != "card-game":
        return {"": run(scenario)}
    if scenario.compare:
        return {each: run(scenario, reading=each) for each in RULESETS}
    return {each: run(replace(scenario, ruleset=each)) for each in RULESETS}


def _written(value: str) -> str:
    """One spelling for each value. Raises `ValueError` or `SyntaxError` if it is none."""
    if value == "allowed" or value.startswith("IllegalMove: "):
        return value
    if value[:1].isalpha() and ID.fullmatch(value):  # MyST takes the quotes off "woods".
        return repr(value)
    return repr(ast.literal_eval(value))


def _result(run: Run) -> str:
    """What came of the last line that expects something."""
    last = [each for each in run.outcomes if each.statement.expected or each.statement.raises][-1]
    if isinstance(last.error, IllegalMove):
        return f"IllegalMove: {last.error.rule}"
    return "allowed" if last.statement.raises else last.printed


class AnswerDirective(ArkhamDirective):
    option_spec: ClassVar[OptionSpec] = {"value": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        label = self.arguments[0]
        try:
            value = _written(self.options.get("value", ""))
        except (ValueError, SyntaxError):
            raise self.error(
                f'The answer "{label}" needs a :value: that is a Python literal, '
                '"allowed", or "IllegalMove: RULE".'
            ) from None
        content = [self.text(label, "label"), *self.parse_content_to_nodes()]
        return [nodes.container("", *content, classes=["answer"], value=value)]


class PredictionDirective(ArkhamDirective):
    def run(self) -> list[nodes.Node]:
        question = self.text(self.arguments[0], "asks")
        node = nodes.container("", *self.parse_content_to_nodes(), classes=["prediction"])
        examples, answers = with_class(node, "scenario"), with_class(node, "answer")
        if len(examples) != 1 or len(answers) < 2:
            raise self.error("A prediction holds one scenario, and two or more answers.")
        node["scenario"] = id = examples[0]["arkham"][1]
        node.insert(node.index(answers[0]), question)
        scenario = records(self.env).scenarios[id].scenario
        if scenario.vary or scenario.ruleset or scenario.compare not in (None, "ruleset"):
            raise self.error(f'The prediction "{id}" takes no option but :compare: ruleset.')
        runs = runs_by_ruleset(scenario)
        try:
            results = {ruleset: _result(each) for ruleset, each in runs.items()}
        except IndexError:
            raise self.error(f'The prediction "{id}" reaches no check to judge by.') from None
        self._judge(id, answers, results)
        return [node]

    def _judge(self, id: str, answers: list[nodes.container], results: dict[str, str]) -> None:
        values = [answer["value"] for answer in answers]
        for result in dict.fromkeys(results.values()):
            if (count := values.count(result)) != 1:
                self.problem(
                    f'The prediction "{id}" has {count} right answers, and needs exactly one. '
                    f"Its last check gives: {result}"
                )
        for answer in answers:
            answer["right"] = {name: answer["value"] == each for name, each in results.items()}
            links = [each["reftype"] for each in answer.findall(pending_xref)]
            if not all(answer["right"].values()) and "rule" not in links:
                self.problem(
                    f'The wrong answer "{answer[0].astext()}" of "{id}" needs an explanation '
                    "that links a {rule}."
                )
