"""Has axe-core look at a page."""

from . import ROOT, unavailable

PHONE, DESKTOP = {"width": 360, "height": 740}, {"width": 1400, "height": 900}
_SCRIPT = ROOT / "conf/node_modules/axe-core/axe.min.js"
_FOUND = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
    ({ id, nodes }) => `${id}, ${nodes.length} times: ${nodes[0].html} ${nodes[0].failureSummary}`
)"""


def violations(page):
    """At both sizes, light and dark, with every fold open."""
    if not _SCRIPT.exists():
        unavailable("axe-core is missing. `make test` installs it, with Node.js.")
    page.evaluate(_SCRIPT.read_text("utf-8"))
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    found = {}
    for size in (PHONE, DESKTOP):
        for scheme in ("light", "dark"):
            page.set_viewport_size(size)
            page.emulate_media(color_scheme=scheme)
            page.evaluate("document.getAnimations().forEach(each => each.finish())")
            for each in page.evaluate(_FOUND):
                found.setdefault(each, []).append((size["width"], scheme))
    return found
