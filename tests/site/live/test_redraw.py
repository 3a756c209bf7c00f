"""A view is updated in place, and must end up as if it had been drawn afresh."""

import json
from random import Random

import pytest

from support.tools import Reader

VIEWS = [
    {"scenario": "four-monsters-for-three-gates"},
    {"scenario": "a-check-with-a-penalty"},
    {"scenario": "a-colossus-among-others"},
    {"tool": "combat-odds"},
    {"tool": "hunter-sandbox"},
    {"tool": "first-card-game"},
    {"tool": "mythos-assistant"},
]
# Before each update, every field is moved, as by a reader whose change was then refused.
DIFFERENCES = """async ([address, views]) => {
    const { redraw } = await import(address);
    const box = () => document.body.appendChild(document.createElement("div"));
    const [view, fresh] = [box(), box()];
    const fields = (each) => [...each.querySelectorAll("select, input")];
    const shown = (each) => fields(each).map((one) => [one.selectedIndex, one.checked]).join();
    return views.flatMap((html, number) => {
        for (const field of fields(view)) {
            if (field.options) field.selectedIndex = (field.selectedIndex + 1) % field.length;
            else field.checked = !field.checked;
        }
        redraw(view, html, null);
        fresh.innerHTML = html;
        return view.isEqualNode(fresh) && shown(view) === shown(fresh) ? [] : [number];
    });
}"""


def random_views(view):
    reader, random = Reader(**view), Random(1)
    for _tap in range(25):
        yield reader.html
        actions = [json.loads(each["data-action"]) for each in reader.page.select("[data-action]")]
        taps = [each for each in actions if not each.keys() & {"share", "gather"}]
        changes = [
            {"set": {each.parent["name"]: json.loads(each["value"])}}
            for each in reader.page.select("select[name] option")
        ]
        reader.act(random.choice(random.choice([each for each in (taps, changes) if each])))
    yield from [reader.html] * 2


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: next(iter(view.values())))
def test_an_updated_view_equals_a_fresh_one(phone, address, view):
    views = list(random_views(view))
    assert len(set(views)) > 3
    phone.goto(f"{address}/en/index.html")
    assert phone.evaluate(DIFFERENCES, [f"{address}/en/_static/js/live/redraw.js", views]) == []


FOCUSED = """async ([address, before, after]) => {
    const { redraw } = await import(address);
    const view = document.body.appendChild(document.createElement("div"));
    view.innerHTML = before;
    view.querySelector("button").focus();
    redraw(view, after, null);
    return document.activeElement.textContent;
}"""


def test_the_focus_follows_a_button_that_moves(phone, address):
    undo = """<button data-action='{"undo": true}'>Undo</button>"""
    reset = """<button data-action='{"reset": true}'>Reset</button>"""
    phone.goto(f"{address}/en/index.html")
    script = f"{address}/en/_static/js/live/redraw.js"
    assert phone.evaluate(FOCUSED, [script, reset, undo + reset]) == "Reset"
