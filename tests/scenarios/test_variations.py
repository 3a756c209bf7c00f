from itertools import product

import pytest

from arkham_rules_core.glossary import Glosser
from arkham_rules_core.scenarios import run_all
from arkham_rules_core.scenarios.as_html import HtmlWriter
from arkham_rules_core.scenarios.as_text import as_text
from arkham_rules_core.words import Words
from support import LANGUAGES, SCENARIOS


@pytest.mark.parametrize(
    "scenario", [each for each in SCENARIOS if each.vary], ids=lambda each: each.id
)
def test_every_combination_of_values_ends_in_steps_a_question_or_a_refusal(scenario):
    for combination in product(*scenario.vary.values()):
        values = dict(zip(scenario.vary, combination, strict=True))
        runs = run_all(scenario, values)
        for run in runs:
            assert run.crash is None, values
            assert run.steps or run.question, values
        for language in LANGUAGES:
            words = Words(language, scenario.game)
            writer = HtmlWriter(words, Glosser(language, scenario.game), lambda rule: ("#", rule))
            assert "{" not in as_text(runs, words) + writer.write(runs), values
            assert words.unknown_names == set(), values
