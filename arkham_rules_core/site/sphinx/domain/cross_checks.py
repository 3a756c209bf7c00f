"""The build's checks that look beyond one directive."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from arkham_rules_core.language.glossary import GAMES
from arkham_rules_core.language.names import UnknownName, known
from arkham_rules_core.site.sphinx.translation.interface import is_house

from .directives import page_being_read
from .records import records

logger = logging.getLogger(__name__)


def connect(app: Sphinx) -> None:
    app.connect("doctree-read", _check_page)
    app.connect("env-check-consistency", _check_citations)
    app.connect("env-check-consistency", _check_titles)


def _check_page(app: Sphinx, doctree: nodes.document) -> None:
    """What the tests run must be exactly what the page shows."""
    if is_house(app.env.docname):
        return
    page = page_being_read(app.env)
    for failure in page.unreadable:
        logger.warning(failure.message, location=f"{failure.file}:{failure.line}")
    shown = {
        node["arkham"][1]: node
        for node in doctree.findall(nodes.container)
        if "scenario" in node["classes"]
    }
    for scenario in page.scenarios:
        location = f"{scenario.path}:{scenario.line}"
        if not (node := shown.get(scenario.id)):
            logger.warning(
                f'The scenario "{scenario.id}" is tested, but not shown.', location=location
            )
        elif {"ruling", "prediction"} & set(node.parent["classes"]):
            continue
        elif not isinstance(node[0], nodes.paragraph):
            logger.warning(f'Say what the scenario "{scenario.id}" :shows:.', location=location)


def _check_titles(app: Sphinx, env: BuildEnvironment) -> None:
    for page in sorted(env.files_to_rebuild.keys() & env.found_docs):
        if not env.toc_num_entries[page]:
            logger.warning("The sidebar needs a title for this page.", location=page)


def _check_citations(app: Sphinx, env: BuildEnvironment) -> None:
    found = records(env)
    cited = set()
    of_game = {
        game: {id: rule for id, rule in found.rules.items() if rule.game == game} for game in GAMES
    }
    for example in found.scenarios.values():
        for id in example.cites:
            try:
                cited.add(known("rule", id, of_game[example.game]))
            except UnknownName as error:
                logger.warning(f'A step of "{example.id}": {error}', location=example.location)
    for id, rule in found.rules.items():
        if rule.text_only and id in cited:
            logger.warning(
                f'The rule "{id}" is cited, so it is not :text-only:.', location=rule.location
            )
        elif not rule.text_only and id not in cited:
            logger.warning(
                f'No scenario cites the rule "{id}". Add one, or mark the rule :text-only:.',
                location=rule.location,
            )
