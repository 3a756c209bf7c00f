"""Sphinx's settings. `arkham-rules build` passes the language and the `arkham_*` values."""

from arkham_rules_core.language.languages import TRANSLATED

project = "Arkham Rules"
extensions = ["myst_parser", "arkham_rules_core.site.sphinx"]
primary_domain = "arkham"
source_suffix = {".md": "markdown"}
myst_enable_extensions = ["colon_fence"]
smartquotes_excludes = {"languages": TRANSLATED, "builders": []}  # Catalogs hold their own.

# One catalog for each page. The extension compiles them outside the sources.
gettext_compact = False
gettext_auto_build = False
locale_dirs: list[str] = []

templates_path = ["templates", "static/css"]  # site.css includes other style sheets.
html_theme = "furo"
html_title = project
html_static_path = ["static"]
html_favicon = "static/icons/favicon.svg"
html_css_files = ["css/site.css"]
html_js_files = [
    f"js/{name}.js"
    for name in (
        "language-switcher",
        "menus",
        "open-example",
        "ruleset",
        "search-box",
        "copy-link",
        "enlarge-map",
        "recent-pages",
        "offline",
        "playground",
    )
]
html_sidebars = {
    "**": [
        "sidebar/brand.html",
        "partials/languages.html",
        *(f"sidebar/{name}.html" for name in ("scroll-start", "navigation", "scroll-end")),
    ]
}
html_copy_source = False
html_use_index = False
html_domain_indices = False
