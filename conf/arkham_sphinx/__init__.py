"""The Sphinx extension: rules, rulings and scenarios, checked as they are built."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from . import (
    aids,
    consistency,
    courses,
    export,
    live_blocks,
    offline,
    root_files,
    runtime,
    search_index,
    theme,
    translating,
)
from .domain import ArkhamDomain
from .one_page import GatherChapters, LinkWithinPage
from .rendering import Render


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_config_value("arkham_report_url", "", "html")
    app.add_config_value("arkham_languages", ["en", "fr", "ro"], "html")
    app.add_config_value("arkham_root_folder", "", "")
    app.add_config_value("arkham_site_url", "", "html")
    app.add_domain(ArkhamDomain)
    for transform in (GatherChapters, LinkWithinPage, Render):
        app.add_post_transform(transform)
    for module in (
        aids,
        consistency,
        courses,
        export,
        live_blocks,
        offline,
        root_files,
        runtime,
        search_index,
        theme,
        translating,
    ):
        module.connect(app)
    return {"parallel_read_safe": False}
