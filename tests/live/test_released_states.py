"""What a past release stored opens whole. tests/site/live/ does this in a browser."""

import pytest
from bs4 import BeautifulSoup

from arkham_rules_core.live.tools.registry import TOOLS
from support.released import SAMPLES
from support.tools import Reader


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.id)
def test_it_opens_with_its_values_and_answers_at_the_same_position(sample):
    reader = Reader(**{"tool" if sample.id in TOOLS else "scenario": sample.id})
    how = {"action": {"set": {}}} if sample.storage else {"linked": True}
    answer = reader.send(state=sample.state, **how)
    assert "damaged" not in answer
    sample.check(BeautifulSoup(answer["html"], "html.parser"))
    assert answer["state"]["answers"] == sample.state["answers"]
    given = {name: value for name, value in sample.state["values"].items() if value is not None}
    assert {name: answer["state"]["values"].get(name) for name in given} == given
