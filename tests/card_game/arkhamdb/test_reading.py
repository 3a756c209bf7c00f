"""Finding cards: in which files, and by which names."""

import json
import re
import shutil

import pytest

from arkham_rules_core import UnknownName
from arkham_rules_core.card_game.arkhamdb import AmbiguousName, UnreadableCards, files, read_cards
from support.arkhamdb import PACK, SAMPLE, cards_with, record, written

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
CARDS = read_cards(SAMPLE)


@pytest.mark.parametrize("name", ["00005", " hollow  CHOIR", "Chœur Creux", "choeur creux"])
def test_a_code_or_a_name_as_people_type_it(name):
    enemy = CARDS.enemy(name, fight=1)
    assert (enemy.code, enemy.name, enemy.aloof) == ("00005", "Hollow Choir", True)


def test_an_ambiguous_name_lists_the_candidates():
    with pytest.raises(AmbiguousName, match=r"00002 Flare Gun, level 0.*\n.*00003") as raised:
        CARDS.asset("pistolet de detresse")
    assert raised.value.codes == ["00002", "00003"]
    assert CARDS.asset("Flare Gun (2)").code == "00003"
    assert CARDS.investigator("Mina Voss: L'Archiviste").code == "00001"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Belfy Creper", 'Did you mean "Belfry Creeper"'),
        ("Rodeur du Befroi", 'Did you mean "Rôdeur du Beffroi"'),
        ("choir", 'Did you mean "Hollow Choir"'),
        ("4", 'Did you mean "00004"'),
        ("Old Belfry", 'is of the type "location"'),
        ("99999", "in this data: 2"),
    ],
)
def test_an_unknown_name_has_a_way_out(name, message):
    with pytest.raises(UnknownName, match=message):
        CARDS.enemy(name)


def test_reprints_follow_chains_and_are_ambiguous_only_if_they_differ(tmp_path):
    stubs = [{"code": "00101", "duplicate_of": "00102"}, {"code": "00102", "duplicate_of": "00004"}]
    cards = cards_with(tmp_path, *stubs)
    assert (cards.enemy("Belfry Creeper").code, cards.enemy("00101").fight) == ("00004", 3)
    assert cards.enemy("00101").names["Belfry Creeper"] == {"fr": "Rôdeur du Beffroi"}
    cards = cards_with(tmp_path, stubs[0] | {"text": "Alert."}, stubs[1])
    assert cards.enemy("00101").keywords == ["alert"]
    with pytest.raises(AmbiguousName):
        cards.enemy("Belfry Creeper")
    with pytest.raises(UnreadableCards, match="reprint of 00102, which was not read"):
        cards_with(tmp_path, stubs[0]).enemy("00101")


def test_french_names_are_found_from_any_part_of_a_checkout(tmp_path):
    shutil.copytree(SAMPLE, checkout := tmp_path / "données 1" / "main")
    written(checkout / "cycles.json", [{"code": "bell", "name": "Not a card"}])
    for path in (checkout.parent, checkout, checkout / "pack", checkout / "pack/bell/bell.json"):
        assert read_cards(path).location("Vieux Beffroi").shroud == 4


def test_a_translation_gives_only_names(tmp_path):
    french = [
        {"code": "00006", "name": "Clocher", "shroud": 9},
        {"code": "00006", "name": "Old Belfry"},
        {"code": "00999", "name": "Absent"},
    ]
    cards = read_cards(shutil.copy(PACK, tmp_path), french=written(tmp_path / "fr.json", french))
    assert cards.location("clocher").shroud == 4


def test_an_api_download_in_french(tmp_path):
    html = '<p>Alert.</p><p><b>Prey</b> - Most <span class="icon-combat" title="C"></span>.</p>'
    card = record(
        "asset",
        name="Cloche",
        real_name="Bell",
        slot="Main",
        real_slot="Hand",
        text="Rapide.",
        real_text="Fast.",
        url="https://fr.example.org/card/00100",
        linked_card=record("enemy", code="00100b", text=html, enemy_damage=None),
    )
    for content in ([card], card):
        cards = read_cards(written(tmp_path / "cards.json", content))
        bell, back = cards.asset("cloche"), cards.enemy("00100B")
        assert (bell.slots, bell.fast, bell.names) == (["hand"], True, {"Bell": {"fr": "Cloche"}})
        assert (back.alert, back.prey.measure, back.damage) == (True, "combat", 0)
    with pytest.raises(UnknownName, match="encounter=1"):
        cards.location("Old Belfry")


@pytest.mark.parametrize("encoding", ["cp1250", "iso8859-2"])
def test_romanian_in_an_old_encoding_is_read_with_a_warning(tmp_path, encoding):
    name = "Vânătorul din ceaţă"
    text = json.dumps([record("enemy", name=name, health=4)], ensure_ascii=False)
    (tmp_path / "cards.json").write_text(text, encoding)
    with pytest.warns(UserWarning, match="not in UTF-8"):
        assert read_cards(tmp_path).enemy("00100").name == name


@pytest.mark.filterwarnings("ignore:.*not in UTF-8")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    text = json.dumps([record("enemy", name="Bête", health="4")], ensure_ascii=False, indent=1)
    (path := tmp_path / "CARDS.JSON").write_text(text, encoding, newline="\r\n")
    enemy = read_cards(tmp_path).enemy("bete")
    assert (enemy.name, enemy.health) == ("Bête", 4)
    written(path, [record("enemy", name="Bête", health=5)])
    assert read_cards(path).enemy("bete").health == 5


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" ", "empty"),
        (b"[]", "no card"),
        (b'[\n{"code": "1",}]', "not valid JSON at line 2.*a comma"),
        (b'[{"code": "1"', "ends too soon"),
        (b"// Mine\n[]", "no comments"),
        (b"```json\n[]", "at '```json'"),
        (b"<!DOCTYPE html>", "web page"),
        (b"PK\x03\x04", "archive"),
        ("[]".encode("utf-16") + b"x", "not text"),
        (b"[" * 100_000, "nested too deeply|not valid JSON"),
        (b"[%s]" % (b"9" * 5000), "not valid JSON"),
        (b'[{"code": "1", "health": 1, "health": 2}]', 'two values for "health"'),
        ({"investigator_code": "00001", "slots": {}}, "a deck"),
        ({"error": "Not found"}, "list of cards"),
        ([record("enemy"), 3], "entry 2"),
        ([record("enemy", code=100)], "in quotes"),
        ([record("enemy", text=["Hunter."])], '"text" of card 00100 must be text'),
        ([record("enemy", health=True)], '"health" of card 00100 must be a number'),
        ([record("location", clues_fixed="false")], "true or false"),
        ([{"code": "00100", "name": "Bête"}], "type_code.*french="),
        ([record("enemy"), record("enemy", health=9)], "also in .* with other values"),
        ([{"code": "00100", "duplicate_of": "00100"}], "reprint of itself"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, content, cause):
    path = tmp_path / "bad.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(UnreadableCards, match=f"{re.escape(str(path))}: .*({cause})"):
        read_cards(path)


def test_a_bad_path(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MOST_MEGABYTES", 0)
    for path, cause in ((tmp_path / "no", "no such"), (tmp_path, "no .json"), (PACK, "larger")):
        with pytest.raises(UnreadableCards, match=cause):
            read_cards(path)
