import pytest

from arkham_rules_core.live.state import MOST_ANSWERS
from support.tools import Reader

CHECK = "a-check-with-a-penalty"  # Lore 4, less 2, with two dice in its script.


def state(*answers, **values):
    return {"values": values, "answers": list(answers)}


def test_a_link_gives_the_same_situation_in_another_language():
    shared = state(["lore", [6, 6]], lore=6, modifier=-2)
    english, french = (Reader(each, scenario=CHECK).send(state=shared) for each in ("en", "fr"))
    assert english["state"] == french["state"] == shared
    assert "5, 1, 6 and 6" in english["html"] and "5, 1, 6 et 6" in french["html"]
    assert "Votre propre variante" in french["html"]


@pytest.mark.parametrize(
    "damaged",
    [
        None,
        {"values": {}},
        {"values": [], "answers": []},
        state(lore=7),
        state(lore=True),
        state(lore=4.0),
        state(lore={"a": 1}),
        state(lore="<img src=x>"),
        state(lore=[[[[4]]]]),
        state(luck=4),
        state(**{"doom-at-terror-ten": "perhaps"}),
        state("lore", lore=6),
        state(["lore", [6]], lore=6),
        state(["lore", [6, 7]], lore=6),
        state(["lore", [6, True]], lore=6),
        state(["luck", [6, 6]], lore=6),
        state(["lore", [6, 6]]),
        state(*[["lore", [6, 6]]] * (MOST_ANSWERS + 1), lore=6),
    ],
    ids=lambda each: str(each)[:70],
)
def test_a_link_that_the_example_cannot_have_made_is_refused_whole(damaged):
    assert Reader(scenario=CHECK).send(state=damaged).keys() == {"damaged"}


def test_after_a_tap_what_no_longer_fits_is_forgotten():
    reader = Reader(scenario=CHECK).set(lore=6).act({"answer": ["lore", [6, 6]]})
    assert reader.set(lore=5).state == state(lore=5, modifier=-2)
    assert len(reader.page.select(".dice select")) == 1
    assert reader.set(lore=99, luck=1).state == state(lore=4, modifier=-2)


def test_the_other_games_open_point_changes_nothing():
    reader = Reader(scenario=CHECK)
    checked = reader.html
    assert reader.set(**{"blocked-route": "lead-may-pick-it"}).html == checked
