"""Dresses a diagram for use outside the site: in a notebook, or in a file of its own."""

from arkham_rules_core.language.markup import Markup, tag

_MARGIN = 8
_GROUND = "#f8f3e8"
# A notebook may put this in its own page, so every selector starts from our class.
_DARK = """@media (prefers-color-scheme: dark) {
.arkham-diagram .ground { fill: #463e34; }
.arkham-diagram .ink { fill: #f0e8da; }
.arkham-diagram .muted { fill: #bdb09d; }
.arkham-diagram .accent { fill: #f0a868; }
.arkham-diagram .place { fill: #25211c; stroke: #bdb09d; }
.arkham-diagram .street { fill: #332c24; stroke: #f0e8da; }
.arkham-diagram .line { stroke: #bdb09d; }
.arkham-diagram :is(.casing, .black-head) { stroke: #f0e8da; }
.arkham-diagram .accent-line { stroke: #f0a868; }
.arkham-diagram .road { stroke: #a39682; }
.arkham-diagram .hollow { fill: #25211c; }
.arkham-diagram .trail-edge { stroke: #25211c; }
.arkham-diagram .hue-0 { color: #9cc4ff; }
.arkham-diagram .hue-1 { color: #ff9d92; }
.arkham-diagram .hue-2 { color: #86d99f; }
.arkham-diagram .hue-3 { color: #d7a8f5; }
.arkham-diagram .hue-4 { color: #ffc069; }
.arkham-diagram .hue-5 { color: #74d7de; }
.arkham-diagram .hue-6 { color: #ff9fd2; }
.arkham-diagram .reversed { fill: #1b1815; }
}"""


def standalone(svg: Markup, width: float, height: float) -> Markup:
    inner = Markup(svg.replace("<svg ", f'<svg height="{height:g}" ', 1))
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    return tag(
        "svg",
        tag("style", _DARK),
        tag("rect", class_="ground", fill=_GROUND, width=width, height=height, rx=6),
        tag("g", inner, transform=f"translate({_MARGIN} {_MARGIN})"),
        xmlns="http://www.w3.org/2000/svg",
        class_="arkham-diagram",
        viewBox=f"0 0 {width:g} {height:g}",
        width=width,
        height=height,
    )
