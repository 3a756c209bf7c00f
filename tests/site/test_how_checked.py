"""The counts of "How this site is checked"."""

import json
import re

import pytest

from arkham_rules_core.glossary import GAMES
from support import DOCS, LANGUAGES, ROOT
from support.pages import page

BASES = ("rulebook", "faq", "second-hand", "inference", "consensus", "open")
each_language = pytest.mark.parametrize("language", LANGUAGES)


def shown(site, language, game):
    rows = page(site / language / "how-checked.html").select(".counts tbody tr")
    column = ["board-game", "card-game"].index(game)
    return {row["id"].removeprefix("count-"): int(row.select("td")[column].text) for row in rows}


def checks_in_the_markdown(game):
    """Each line of a scenario that has a result under it."""
    text = "".join(path.read_text("utf-8") for path in (DOCS / game).rglob("*.md"))
    blocks = re.findall(r"^```\{scenario\}.*?^```", text, re.MULTILINE | re.DOTALL)
    return len(re.findall(r"^(?:>>>|\.\.\.) .*\n(?!>>>|\.\.\. |```|\n)", "\n".join(blocks), re.M))


@each_language
@pytest.mark.parametrize("game", GAMES)
def test_the_counts_are_those_of_rules_json_and_of_the_last_mutation_run(site, language, game):
    data = json.loads((site / language / "rules.json").read_text("utf-8"))
    rules, rulings, scenarios = (
        [each for each in data[kind] if each["game"] == game]
        for kind in ("rules", "rulings", "scenarios")
    )
    run = json.loads((ROOT / "conf/mutants.json").read_text("utf-8"))["games"][game]
    assert shown(site, language, game) == {
        "rules": len(rules),
        "text-only": sum(not each["scenarios"] for each in rules),
        "rulings": len(rulings),
        "scenarios": len(scenarios),
        "checks": checks_in_the_markdown(game),
        **{basis: sum(each["basis"] == basis for each in rulings) for basis in BASES},
        "mutants": run["mutants"],
        "caught": run["caught"],
        "percent": int(100 * run["caught"] / run["mutants"]),
    }


@each_language
@pytest.mark.parametrize("name", ["index", "sources"])
def test_the_home_and_sources_pages_lead_to_it(site, language, name):
    assert page(site / language / f"{name}.html").select('article p a[href="how-checked.html"]')
