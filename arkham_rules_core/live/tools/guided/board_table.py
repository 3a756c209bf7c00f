"""The board game's table as it stands: the town, the tracks, the monsters and the sheets."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from arkham_rules_core.board_game import Game, Investigator, town
from arkham_rules_core.board_game.state.board import AREAS
from arkham_rules_core.board_game.state.skills import SKILLS
from arkham_rules_core.board_game.state.summary import facts, whereabouts
from arkham_rules_core.diagrams import Diagram
from arkham_rules_core.diagrams.boxes import Entry
from arkham_rules_core.diagrams.town_map import town_as_listed
from arkham_rules_core.engine.facts import Fact
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.story import Row

from .rows import row, stated

_IF_ANY = {"Blessed", "Delayed", "Explored marker", "Exhausted", "Bank Loan"}
_IF_ANY |= {"Monster trophies", "Gate trophies"}


def _in_focus(game: Game, question: Question | None) -> list[Investigator]:
    asked = [each for each in game.investigators if question and each.name == question.who]
    return asked or game.investigators


def diagram(game: Game, news: list[Step], question: Question | None, words: Words) -> Diagram:
    """Every piece and gate, the latest paths, and what is within one step of whoever is asked."""
    places: defaultdict[str, list[Entry]] = defaultdict(list)
    for at, world in game.gates.items():
        places[at].append(Entry("gate", say(_("Gate: {world}"), world=world)))
    for at in game.seals:
        places[at].append(Entry("", say(_("Sealed"))))
    for each in game.investigators:
        places[each.at].append(Entry("investigator", each.name))
    for monster in game.monsters:
        places[monster.at].append(Entry("monster", monster.name))
    shown = [at for step in news for at in step.path if at in AREAS]
    if question and question.key == "move":
        walkers = [each for each in _in_focus(game, question) if each.at in AREAS]
        shown += [at for each in walkers for at in town()[each.at]]
    for at in dict.fromkeys([*places, *shown]):
        clues = game.clues[at]
        places[at] += [Entry("", stated(say(_("Clues")), clues))] * bool(clues)
    return town_as_listed(places, [hop for step in news for hop in pairwise(step.path)], words)


def rows(game: Game, question: Question | None) -> Iterator[tuple[str, list[Row]]]:
    doom = stated("doom", say("{doom} / {track}", doom=game.doom, track=game.doom_track))
    team = _in_focus(game, question)
    nearby = {monster.name for each in team for monster in game.monsters_at(each.at)}
    town_rows = [Row(game.ancient_one, (doom, stated("terror", game.terror)))]
    yield _("The threat"), town_rows + [_monster(game, name) for name in sorted(nearby)]
    known = list(facts(game))
    yield _("Sheet and cards"), [line for each in team for line in _sheet(each, known)]


def _monster(game: Game, name: str) -> Row:
    marker = game.marker(name)
    ratings = {
        "awareness": marker.awareness,
        "horror-rating": marker.horror_rating,
        "combat-rating": marker.combat_rating,
    }
    numbers = {
        "horror-damage": marker.horror_damage,
        "combat-damage": marker.combat_damage,
        "toughness": marker.toughness,
    }
    lines = [stated(term, say("{by:+}", by=by)) for term, by in ratings.items() if by is not None]
    lines += [stated(term, number) for term, number in numbers.items() if number]
    return Row(name, (*lines, *(say("{ability}", ability=each) for each in marker.abilities)))


def _sheet(you: Investigator, known: list[Fact]) -> Iterator[Row]:
    lines = [
        say("{at}", at=whereabouts(you)),
        stated("sanity", say("{now} / {most}", now=you.sanity, most=you.max_sanity)),
        stated("stamina", say("{now} / {most}", now=you.stamina, most=you.max_stamina)),
        stated(say(_("Clues")), you.clues),
        stated(say(_("Dollars")), you.money),
        *(stated(skill, you.skill(skill)) for skill in SKILLS),
    ]
    own = [each for each in known if each.serial == you.serial and each.value]
    marks = row(None, (each for each in own if each.label.template in _IF_ANY)).facts
    yield Row(you.name, (*lines, *marks))
    for name in dict.fromkeys(card.name for card in you.cards):
        yield row(name, (each for each in known if each.subject == name))
