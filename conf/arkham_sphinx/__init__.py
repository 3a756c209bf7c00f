"""The Sphinx extension: rules, rulings and scenarios, checked as they are built."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from arkham_rules_core.glossary import LANGUAGES

from . import (
    aids,
    consistency,
    courses,
    economies,
    export,
    house,
    live_blocks,
    navigation,
    offline,
    redirecting,
    rereading,
    root_files,
    runtime,
    search_index,
    theme,
    translating,
)
from .domain import ArkhamDomain
from .one_page import GatherChapters, LinkWithinPage
from .rendering import Render
from .rewriting import Builder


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
        aids,
        consistency,
        courses,
        economies,
        export,
        house,
        live_blocks,
        navigation,
        offline,
        redirecting,
        rereading,
        root_files,
        runtime,
        search_index,
        theme,
        translating,
    ):
        module.connect(app)
    return {"parallel_read_safe": False}
