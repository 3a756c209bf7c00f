"""The Sphinx extension: rules, rulings and scenarios, checked as they are built."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from arkham_rules_core.language.languages import LANGUAGES

from . import economies, house, rereading
from .domain import cross_checks, live_blocks, rules_json
from .domain.arkham_domain import ArkhamDomain
from .domain.render_transform import Render
from .lessons import courses
from .listings import player_aids
from .listings.one_page_rulebook import GatherChapters, LinkWithinPage
from .rewriting import Builder
from .search import pagefind_index
from .theme import live_folder, offline, page_context, redirect_pages, root_files, sidebar
from .translation import page_catalogs


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("arkham_report_url", "", "html")
    app.add_config_value("arkham_languages", list(LANGUAGES), "html")
    app.add_config_value("arkham_root_folder", "", "")
    app.add_config_value("arkham_site_url", "", "html")
    app.add_builder(Builder, override=True)
    app.add_domain(ArkhamDomain)
    for transform in (GatherChapters, LinkWithinPage, Render):
        app.add_post_transform(transform)
    for module in (
        player_aids,
        cross_checks,
        courses,
        economies,
        rules_json,
        house,
        live_blocks,
        sidebar,
        offline,
        redirect_pages,
        rereading,
        root_files,
        live_folder,
        pagefind_index,
        page_context,
        page_catalogs,
    ):
        module.connect(app)
    return {"parallel_read_safe": False}
