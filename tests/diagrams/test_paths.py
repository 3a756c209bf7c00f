"""Each piece has its own marker and its own line."""

from copy import deepcopy
from xml.etree import ElementTree

from arkham_rules_core import board_game, card_game
from arkham_rules_core.board_game import Investigator, Monster
from arkham_rules_core.diagrams import draw, draw_situation
from arkham_rules_core.diagrams.pieces import Piece, follow
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.messages import say


def moved(monsters, investigators=(), **boxes):
    game = board_game.Game(players=8, investigators=investigators, monsters=monsters)
    before = deepcopy(game)
    board_game.move_monsters(game, **boxes)
    return before, game


def trails(diagram):
    """The lines of each hue."""
    found = {}
    for group in ElementTree.fromstring(diagram.svg).iterfind(".//{*}g[@color]"):
        for line in group.iterfind("*[@class='trail']"):
            found.setdefault(group.get("class"), []).append(line.get("points"))
    return found


def labels(diagram):
    return [each.text for each in ElementTree.fromstring(diagram.svg).iterfind(".//{*}text")]


def test_two_monsters_on_one_road_have_a_numbered_line_each():
    ghouls = [Monster("ghoul", at="northside"), Monster("ghoul", at="northside")]
    diagram = draw(*moved(ghouls, black=["hexagon"]))
    [first], [second] = trails(diagram).values()
    assert first != second
    # Where it started, on its line, where it ended, and in the key.
    assert labels(diagram).count("1") == labels(diagram).count("2") == 4


def test_monsters_of_one_name_keep_their_own_paths():
    pieces = [Piece("monster", "ghoul", "b", "a"), Piece("monster", "ghoul", "b", "b")]
    pieces.append(Piece("monster", "ghoul", "c", "b"))
    moves = [Step("rule", say("{who}", who="ghoul"), path) for path in [("a", "b"), ("b", "c")]]
    follow(pieces, moves)
    assert [piece.hops for piece in pieces] == [[("a", "b")], [], [("b", "c")]]


def test_investigators_with_one_initial_get_different_letters():
    pieces = [Piece("investigator", name, "woods") for name in ("Ada", "Amy", "<>")]
    follow(pieces, [])
    assert [piece.label for piece in pieces] == ["A", "M", "B"]


def test_a_flight_runs_down_to_the_sky():
    diagram = draw(*moved([Monster("byakhee", at="newspaper")], white=["circle"]))
    assert "Byakhee · Newspaper → Sky" in labels(diagram)
    flight, _in_the_key = trails(diagram)["hue-1"]
    heights = [float(point.split(",")[1]) for point in flight.split()]
    assert heights == sorted(heights)


def test_a_move_that_follows_no_line_gets_none():
    ada = Investigator("Ada", at="woods")
    game = board_game.Game(investigators=[ada], gates={"woods": "abyss"})
    before = deepcopy(game)
    board_game.arkham_encounter(game, ada)
    diagram = draw(before, game)
    assert trails(diagram) == {}
    assert "Ada · Woods → Abyss" in labels(diagram)


def test_a_crowd_is_counted_on_its_place_and_named_in_the_key():
    names = ["ghoul", "zombie", "witch", "cultist", "maniac", "vampire"]
    diagram = draw(*moved([Monster(name, at="woods") for name in names], white=["slash"]))
    assert "+3" in labels(diagram)
    assert {name.title() for name in names} <= set(labels(diagram))


def test_a_situation_gives_no_path_away():
    diagram = draw_situation(*moved([Monster("ghoul", at="northside")], black=["hexagon"]))
    assert trails(diagram) == {}
    assert "Ghoul" in labels(diagram)
    assert "Ghoul ·" not in diagram.svg


def test_hunters_have_a_line_each_too():
    game = card_game.Game(
        investigators=[card_game.Investigator("Ada", at="hall")],
        enemies=[card_game.Enemy(name, at="crypt", hunter=True) for name in ("Rat", "Bat")],
        connections=[["hall", "crypt"]],
    )
    before = deepcopy(game)
    card_game.move_enemies(game)
    lines = trails(draw(before, game))
    assert lines["hue-1"][0] != lines["hue-2"][0]
