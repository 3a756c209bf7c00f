"""The links and saved states that past releases made, and what each of them showed."""

import json
import tomllib
from base64 import urlsafe_b64decode
from typing import NamedTuple

from support import ROOT


class Sample(NamedTuple):
    id: str
    address: str
    storage: dict[str, str]
    shows: list[str]
    asks: str | None = None

    @property
    def state(self):
        if self.storage:
            return json.loads(self.storage[f"arkham-rules.{self.id}"])["state"]
        return json.loads(urlsafe_b64decode(self.address.partition("?")[2].split(".")[2] + "=="))

    def check(self, view):
        """`view` is a BeautifulSoup of the example or tool."""
        for field in view.select("select[name], input[type=checkbox][name]"):
            if (value := self.state["values"].get(field["name"])) is not None:
                assert _value_of(field) == value, field["name"]
        actions = [json.loads(each["data-action"]) for each in view.select(".asking [data-action]")]
        assert set(filter(None, map(_question_of, actions))) == {self.asks} - {None}
        for menu in view.select("select"):
            menu.extract()
        rest = _packed(view.text)
        for piece in self.shows:
            _before, found, rest = rest.partition(_packed(piece))
            assert found, f"{piece!r} is not in: {view.text}"


def _packed(text):
    return "".join(text.replace(" and ", ", ").split())


def _value_of(field):
    if field.name == "input":
        return field.has_attr("checked")
    return json.loads(field.select_one("[selected]")["value"])


def _question_of(action):
    return action["answer"][0] if "answer" in action else action.get("gather")


def _samples():
    for path in sorted((ROOT / "tests/released").glob("*.json")):
        shown = tomllib.loads(path.with_suffix(".toml").read_text("utf-8"))
        for each in json.loads(path.read_text("utf-8")):
            yield Sample(each["what"], each["address"], each["localStorage"], **shown[each["what"]])


SAMPLES = list(_samples())
