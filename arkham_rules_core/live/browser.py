"""What the browser's worker calls."""

import gc
import json
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Any

from arkham_rules_core.scenarios import Scenario

from .actions import after
from .examples import variations
from .facts import Facts
from .panel import RULESETS, Panel, Site
from .state import BadState, State
from .tools.registry import TOOLS


class _Scenarios(Mapping[str, Scenario]):
    """Reads a scenario only when it is needed."""

    def __init__(self, written: Mapping[str, str]) -> None:
        self._written = written

    def __getitem__(self, id: str) -> Scenario:
        return Scenario.from_json(self._written[id])

    def __iter__(self) -> Iterator[str]:
        return iter(self._written)

    def __len__(self) -> int:
        return len(self._written)


def _stored(request: dict[str, Any]) -> dict[str, object]:
    """The ruleset is stored apart from the other facts, since every page reads it."""
    facts = request.get("facts")
    ruleset = {"ruleset": request["ruleset"]} if request.get("ruleset") else {}
    return (facts if isinstance(facts, dict) else {}) | ruleset


class Server:
    """`pages` is the JSON of `live/pages`, and `root` the address of the language's folder."""

    def __init__(self, pages: str, root: str) -> None:
        self._pages = json.loads(pages)
        self._root = root
        self._modules = 0

    def respond(self, text: str) -> str:
        """A request names a `tool` or a `scenario`, with a `state` and an `action` to apply.

        With no action, the state comes from a link or from storage, and must fit exactly.
        It also brings the table's `facts` and `ruleset`, and is `linked` if a link opened the tool.
        The answer's `facts` are those that have changed.
        """
        request = json.loads(text)
        try:
            return json.dumps(self._redraw(request))
        except BadState as error:
            return json.dumps({"damaged": str(error)})

    def prepare_playground(self, _request: str) -> str:
        """Load what `play` needs, so that its time limit counts only the reader's code."""
        for module in ("doctest", ".playground.report"):
            import_module(module, __package__)
        self.tidy()
        gc.enable()  # A reader's own code may make any amount of garbage.
        return "null"

    def play(self, request: str) -> str:
        """Runs a request's `text` as a scenario. It is any Python, so give it its own worker."""
        from .playground.report import show  # No other tool should wait for this.

        return json.dumps({"html": show(self.site(), json.loads(request)["text"])})

    def tidy(self) -> None:
        """Collect garbage between requests, so that a tap does not wait for it."""
        if len(sys.modules) == self._modules:
            gc.collect()
        else:
            gc.freeze()  # What is loaded by now stays, so no collection need walk it.
            self._modules = len(sys.modules)

    def site(self, ruleset: object = None) -> Site:
        owned = next((each for each in RULESETS if each == ruleset), "classic")
        scenarios = _Scenarios(self._pages["scenarios"])
        return Site(self._pages["language"], self._link, scenarios, owned)

    def _redraw(self, request: dict[str, Any]) -> dict[str, object]:
        site, action = self.site(request.get("ruleset")), request.get("action") or {}
        state, seed = after(State.read(request["state"]), action), request.get("seed", 0)
        chance = (action["chance"], seed) if "chance" in action else None
        if id := request.get("scenario"):
            scenario = site.scenarios[id]
            words = variations.words(site.language, scenario)
            panel = Panel(site, words, state, not action, chance, seed)
            html = variations.show(panel, scenario)
        else:
            tool = TOOLS[request["tool"]]
            facts = Facts(tool.facts, _stored(request), linked=bool(request.get("linked")))
            facts.take(action)
            words, tapped = tool.words(site.language), any(action.values())
            panel = Panel(site, words, state, not action, chance, seed, facts, tapped)
            html = tool.show(panel)
        changes = {"facts": panel.facts.changes} if panel.facts.changes else {}
        return {"html": html, "state": panel.state().as_json(), **changes}

    def _link(self, rule: str) -> tuple[str, str]:
        address, title = self._pages["rules"][rule]
        return self._root + address, title
