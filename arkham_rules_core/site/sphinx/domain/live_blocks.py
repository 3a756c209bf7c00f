"""The HTML of a live example or tool, as it is before the reader touches it."""

import re
from dataclasses import replace
from typing import Any

from sphinx.application import Sphinx

from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.live.examples import variations
from arkham_rules_core.live.panel import RULESETS, Panel, Site
from arkham_rules_core.live.tools.registry import TOOLS, first_view
from arkham_rules_core.scenarios import Scenario


def connect(app: Sphinx) -> None:
    app.connect("html-page-context", _add_styles)


def _add_styles(
    app: Sphinx, _page: str, _template: str, context: dict[str, Any], _tree: object
) -> None:
    used = re.findall(r'<div class="live" id="tool-([\w-]+)"', context.get("body", ""))
    for family in sorted({TOOLS[id].family for id in used}):
        app.add_css_file(f"css/tools/{family}.css", priority=900)


def _frame(view: str, **attributes: str) -> Markup:
    notice = tag("div", class_="live-notice", role="status")
    return tag("div", tag("div", view, class_="live-view"), notice, class_="live", **attributes)


def example(site: Site, scenario: Scenario, glosser: Glosser) -> Markup:
    panel = Panel(site, variations.words(site.language, scenario))
    panel.writer.glosser = glosser
    view = variations.show(panel, scenario)
    follows = "ruleset" in panel.values and not scenario.ruleset and scenario.compare != "ruleset"
    marks = {"data_follows_ruleset": ""} if follows else {}
    return _frame(view, data_scenario=scenario.id, **marks)


def tool(site: Site, id: str) -> Markup:
    view = first_view(id, site)
    if TOOLS[id].game == "card-game":
        view = join(
            tag("div", first_view(id, replace(site, ruleset=each)), data_only=each)
            for each in RULESETS
        )
    marks = {"data_remembered": ""} if TOOLS[id].remembered else {}
    if facts := [name for name in TOOLS[id].facts if name != "ruleset"]:  # Each has its own view.
        marks["data_facts"] = " ".join(facts)
    return _frame(view, id=f"tool-{id}", data_tool=id, **marks)
