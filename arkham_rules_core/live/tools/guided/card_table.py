"""The card game's table as it stands: the map, the story, the enemies and the learner's cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from copy import copy

from arkham_rules_core.card_game import Enemy, Game, Location
from arkham_rules_core.card_game.state.card_faces import card_facts
from arkham_rules_core.card_game.state.cards import SKILLS, Card, Printed
from arkham_rules_core.diagrams import Diagram
from arkham_rules_core.diagrams.location_map import location_map
from arkham_rules_core.diagrams.markers import Entry
from arkham_rules_core.engine.facts import Fact
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import Message, Plural, Value, _, say
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.story import Row

from .rows import copies_of, row, stated


def diagram(game: Game, news: list[Step], _question: Question | None, words: Words) -> Diagram:
    lately = copy(game)
    lately.steps = news
    notes = {name: [_note(location)] for name, location in game.map.locations.items()}
    return location_map(lately, lately, words, notes)


def _note(location: Location) -> Entry:
    if not location.revealed:
        return Entry("", say(_("Not visited")))
    if not location.clues:
        return Entry("", say(_("No clues left")))
    clues = say(Plural("{count} clue here", "{count} clues here"), count=location.clues)
    return Entry("clues", clues, str(location.clues))


def rows(game: Game, _question: Question | None) -> Iterator[tuple[str, list[Row]]]:
    faces: defaultdict[Value, list[Fact]] = defaultdict(list)
    for each in card_facts(game):
        if each.given and each.value and each.printed:
            faces[each.subject].append(each)

    def listed(cards: Sequence[Printed]) -> list[Row]:
        copies = Counter(card.name for card in cards)
        return [
            row(copies_of(name, copies[name]), faces[name], *_free(card), *_soaks(card))
            for name, card in {card.name: card for card in cards}.items()
        ]

    you = game.investigators[0]
    here = game.map[you.at]
    place = Row(here.name, (stated("shroud", here.shroud), *_text(here)))
    yield _("The scenario"), [*_story(game), place, *listed(here.attachments)]
    yield _("Enemies"), [_enemy(game, enemy) for enemy in game.enemies]
    sheet = (
        *(stated(skill, you.value(skill)) for skill in SKILLS),
        _out_of("damage", you.damage, you.value("health")),
        _out_of("horror", you.horror, you.value("sanity")),
        stated(say(_("Clues")), you.clues),
        stated(say(_("Resources")), you.resources),
    )
    in_play = [_in_play(card) for card in (*you.assets, *you.threats)]
    yield _("You, and your cards in play"), [Row(you.name, sheet), *in_play]
    yield _("Your hand"), listed(you.hand)


def _out_of(label: str, now: int, most: int) -> Message:
    return stated(label, say("{now} / {most}", now=now, most=most))


def _text(card: Printed) -> list[Message]:
    return [say(card.text)] if card.text else []


def _free(card: Printed) -> list[Message]:
    """A cost of 0 is shown, since a card with no cost at all cannot be played."""
    free = isinstance(card, Card) and card.kind in ("asset", "event") and card.cost == 0
    return [stated(say(_("Cost")), 0)] if free else []


def _soaks(card: Printed) -> list[Message]:
    numbers = {"health": card.health, "sanity": card.sanity} if isinstance(card, Card) else {}
    return [stated(label, number) for label, number in numbers.items() if number]


def _story(game: Game) -> Iterator[Row]:
    if act := game.act:
        needed = game.printed_value(act.threshold, act.per_investigator)
        clues = [stated(say(_("Clues to spend")), needed)] if needed else []
        yield Row(stated("act", act.name), (*clues, *_text(act)))
    if agenda := game.agenda:
        doom = _out_of("doom", game.doom_in_play, agenda.threshold)
        yield Row(stated("agenda", agenda.name), (doom,))


def _in_play(card: Card) -> Row:
    lines = [stated(card.uses_type, card.counters or 0)] if card.uses else []
    if card.health:
        lines.append(_out_of("damage", card.damage, card.health))
    if card.sanity:
        lines.append(_out_of("horror", card.horror, card.sanity))
    if card.exhausted:
        lines.append(say("{state}", state="exhausted"))
    return Row(card.name, (*lines, *_text(card)))


def _enemy(game: Game, enemy: Enemy) -> Row:
    attack = _("Its attack: {damage} damage, {horror} horror")
    lines = [
        stated("fight-value", enemy.fight),
        stated("evade-value", enemy.evade),
        _out_of("damage", enemy.wounds, game.health_of(enemy)),
        say(attack, damage=enemy.damage, horror=enemy.horror),
    ]
    if enemy.swarm:
        lines.append(stated(say(_("Swarm cards")), len(enemy.swarm)))
    if enemy.exhausted:
        lines.append(say("{state}", state="exhausted"))
    lines += [say("{line}", line=line) for line in enemy.printed]
    return Row(enemy.name, (*lines, *_text(enemy)))
