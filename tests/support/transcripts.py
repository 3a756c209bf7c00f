"""Runs scenarios and writes down what they did. The same file runs in CPython and in Pyodide."""

import json

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.as_html import HtmlWriter
from arkham_rules_core.scenarios import Scenario, check, run_all


def transcripts(given):
    """`given` lists each scenario as a browser gets it."""
    result = {}
    for scenario in map(Scenario.from_json, json.loads(given)):
        runs = run_all(scenario)
        writer = HtmlWriter(
            Words("en", scenario.game), Glosser("en", None), lambda rule: ("#", rule)
        )
        result[scenario.id] = {
            "steps": [[[step.rule, str(step), step.path] for step in run.steps] for run in runs],
            "failures": [failure.message for failure in check(scenario, runs)],
            "html": writer.write(runs),
        }
    return json.dumps(result)
