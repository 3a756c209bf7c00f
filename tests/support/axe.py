"""Has axe-core look at a page."""

from . import ROOT, unavailable

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1400, "height": 900}
_SCRIPT = ROOT / "conf/node_modules/axe-core/axe.min.js"
_FOUND = """async (where) => (await axe.run(where, { resultTypes: ["violations"] })).violations.map(
    ({ id, nodes }) => `${id}, ${nodes.length} times: ${nodes[0].html} ${nodes[0].failureSummary}`
)"""
# An article has the same colours at either size, so two views of it show both sizes and both
# schemes. The theme around it has parts that only one size shows, and needs all four.
_WHOLE, _AROUND = {"exclude": []}, {"exclude": ["article > section > :not(h1)"]}
_VIEWS = [
    (PHONE, "light", _WHOLE),
    (PHONE, "dark", _AROUND),
    (DESKTOP, "light", _AROUND),
    (DESKTOP, "dark", _WHOLE),
]


def violations(page):
    """At both sizes, light and dark, with every fold open."""
    if not _SCRIPT.exists():
        unavailable("axe-core is missing. `make test` installs it, with Node.js.")
    page.evaluate(_SCRIPT.read_text("utf-8"))
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    found = {}
    for size, scheme, where in _VIEWS:
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        page.evaluate("document.getAnimations().forEach(each => each.finish())")
        for each in page.evaluate(_FOUND, where):
            found.setdefault(each, []).append((size["width"], scheme))
    return found
