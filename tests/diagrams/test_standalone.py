import re
from xml.etree import ElementTree

from arkham_rules_core.diagrams import whole_town
from support import ROOT

CSS = ROOT / "conf" / "static" / "css"


def colours(css):
    """The fill, stroke and hue that a style sheet gives to each class of shape."""
    return {
        (name, *pair)
        for selector, body in re.findall(r"diagram ([^{}]*)\{([^{}]*)\}", css)
        for name in re.findall(r"\.(?!diagram)([\w-]+)", selector)
        for pair in re.findall(r"(fill|color|stroke[\w-]*): ([^;]+);", body)
    }


def test_a_notebook_gets_the_drawing_with_its_own_size_and_background(tmp_path):
    diagram = whole_town()
    diagram.save(tmp_path / "town.svg")
    assert (tmp_path / "town.svg").read_text("utf-8") == diagram._repr_svg_()
    root = ElementTree.fromstring(diagram._repr_svg_())
    ground, drawing = root.find("{*}rect"), root.find("{*}g/{*}svg")
    assert ground.get("fill").startswith("#")
    for side in ("width", "height"):
        assert float(root.get(side)) == float(ground.get(side)) > float(drawing.get(side)) > 300


def test_its_dark_colours_are_the_sites_and_touch_nothing_else():
    style = ElementTree.fromstring(whole_town()._repr_svg_()).find("{*}style").text
    dark = (CSS / "colours.css.jinja").read_text("utf-8").partition("endmacro")[0]
    values = dict(re.findall(r"--([\w-]+): ([^;]+);", dark))
    values["accent"] = values["board-game"]
    site = (CSS / "diagrams.css").read_text("utf-8")
    site = site.partition("/* A board takes")[0]  # The rest is layout.
    site = re.sub(r"var\(--([\w-]+)\)", lambda name: values.get(name[1], ""), site)
    assert colours(style) == colours(site) | {("ground", "fill", values["diagram-ground"])}
    assert {line.split()[0] for line in style.splitlines()[1:-1]} == {".arkham-diagram"}
