"""The card game's table as it stands: the map, the story, the enemies and the learner's cards."""

from collections import Counter
from collections.abc import Iterator
from copy import copy

from arkham_rules_core.card_game import Enemy, Game, Location
from arkham_rules_core.card_game.state.cards import SKILLS, Card, Printed
from arkham_rules_core.diagrams import Diagram
from arkham_rules_core.diagrams.location_map import location_map
from arkham_rules_core.diagrams.markers import Entry
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import Message, Plural, _, say
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.card_game import pieces
from arkham_rules_core.narration.card_game.facts import card_facts
from arkham_rules_core.narration.card_game.story import described_card
from arkham_rules_core.narration.facts import Telling, facts_of
from arkham_rules_core.narration.phrases import Paragraph, paragraph, with_text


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


def rows(game: Game, _question: Question | None) -> Iterator[tuple[str, list[Paragraph]]]:
    you = game.investigators[0]
    here = game.map[you.at]
    place = with_text(here.name, paragraph(here.name, _state(here, shroud=here.shroud)), here.text)
    attached = [described_card(card, None) for card in here.attachments]
    yield _("The scenario"), [*_story(game), place, *attached]
    yield _("Enemies"), [_enemy(game, enemy) for enemy in game.enemies]
    values = {name: you.value(name) for name in (*SKILLS, "health", "sanity")}
    sheet = facts_of(you, ()).with_values({"damage": you.damage, "horror": you.horror})
    sheet = sheet.with_values(
        {**values, "clues": you.clues, "resources": you.resources}, given=True
    )
    yours = paragraph(you.name, pieces.investigator(Telling(sheet)), person=True)
    in_play = [described_card(card, card_facts(card)) for card in (*you.assets, *you.threats)]
    yield _("You, and your cards in play"), [yours, *in_play]
    copies = Counter(card.name for card in you.hand)
    titles = {card.name: card for card in you.hand}
    yield _("Your hand"), [_in_hand(card, copies[name]) for name, card in titles.items()]


def _state(card: Printed, **values: int) -> Iterator[Message]:
    return pieces.on_a_card(Telling(facts_of(card, ()).with_values(values, given=True)))


def _story(game: Game) -> Iterator[Paragraph]:
    if game.act:
        yield described_card(game.act, None)
    if game.agenda:
        doom = Plural("There is {count} doom in play.", "There is {count} doom in play.")
        now = (
            say(doom, count=game.doom_in_play)
            if game.doom_in_play
            else say(_("There is no doom in play."))
        )
        yield (*described_card(game.agenda, None), now)


def _in_hand(card: Printed, copies: int) -> Paragraph:
    """A cost of 0 is told, since a card with no cost at all cannot be played."""
    soaks = {"health": card.health, "sanity": card.sanity} if isinstance(card, Card) else {}
    sentences = [*described_card(card, facts_of(card, ()).with_values(soaks), in_hand=True)]
    if isinstance(card, Card) and card.kind in ("asset", "event") and card.cost == 0:
        sentences.append(say(_("Playing it costs no resources.")))
    if copies > 1:
        held = Plural("You hold {count} copy.", "You hold {count} copies.")
        sentences.append(say(held, count=copies))
    return tuple(sentences)


def _enemy(game: Game, enemy: Enemy) -> Paragraph:
    numbers = {name: getattr(enemy, name) for name in ("fight", "evade", "damage", "horror")}
    state = facts_of(enemy, ()).with_values(
        {**numbers, "health": game.health_of(enemy)}, given=True
    )
    tokens = {"wounds": enemy.wounds, "swarm": len(enemy.swarm), "exhausted": enemy.exhausted}
    return described_card(enemy, state.with_values(tokens))
