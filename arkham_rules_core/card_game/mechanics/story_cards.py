"""Story cards, on the back of another card."""

from dataclasses import dataclass

from arkham_rules_core.card_game.effects.guards import is_in_play, is_out
from arkham_rules_core.card_game.effects.timing import run_effect
from arkham_rules_core.card_game.state.abilities import Effect
from arkham_rules_core.card_game.state.cards import Printed
from arkham_rules_core.card_game.state.game import Game
from arkham_rules_core.card_game.state.investigators import Investigator
from arkham_rules_core.engine.arguments import checked
from arkham_rules_core.language.messages import _, say


@checked
@dataclass(frozen=True)
class Story:
    text: str
    effect: Effect


@checked
def resolve_story(game: Game, you: Investigator, story: Story, *, front: Printed) -> None:
    """The `front` stays in force, with all that lies on it."""
    if not is_out(game, you) and is_in_play(game, front):
        sentence = _("{investigator} resolves the story on the back of {card:the}: “{text}”")
        game.record("story-cards", sentence, investigator=you, card=front, text=say(story.text))
        run_effect(game, front, story.effect, you)
