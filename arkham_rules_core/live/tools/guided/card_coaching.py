"""What the guide says at each kind of question in the card game."""

from collections.abc import Iterator

from arkham_rules_core.card_game import Game
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import Message, Plural, Value, _, say

_HARM = _(
    "An asset with health or sanity of its own can take points for you. "
    "It is discarded when either is used up."
)
_ADVICE = {
    "pause": _(
        "Doom is added to the agenda, and then you draw an encounter card: "
        "an enemy, or some misfortune."
    ),
    "mulligan": _(
        "You may swap any cards of your opening hand, once. "
        "This hand is a good one: an asset for finding clues, and a weapon."
    ),
    "to": _("One action takes you to a connecting location: follow a line on the map."),
    "card": _(
        "Playing a card costs an action, and its cost in resources. "
        "An asset stays in play, while an event happens once."
    ),
    "ability": _("To activate is to use a line marked “Action” on a card in play."),
    "enemy": _("More than one enemy is here. Compare their numbers below."),
    "reaction": _("One of your cards can answer what is happening. Use it now, or save it."),
    "damage": _HARM,
    "horror": _HARM,
    "discard": _("You hold more cards than you may keep. Give up the least useful."),
    "option": _("The card leaves you a choice. Take the one that hurts least."),
    "spawn": _("Several locations fit this enemy's instruction, so you choose."),
    "route": _("The enemy has several ways that are equally short, so you choose."),
    "swarm": _("The swarm cards under an enemy must be defeated before the enemy itself."),
    "massive": _(
        "Several enemies attack you. The rules do not say when the massive one does, "
        "so we let you choose."
    ),
    "attack": _("Each of these enemies attacks you. You choose only the order."),
}
_PROMPTS = {"to": _("Where to?"), "card": _("Which card?"), "ability": _("Which card?")}
_PLANS = {
    "first-traces": _(
        "You need 2 clues. Investigate where there is one, and move on when there is none. "
        "An asset that you play early helps for the whole game."
    ),
    "under-the-chapel": _(
        "Take 1 clue to the Crypt, beyond the Chapel. A fight will follow, so play a weapon first."
    ),
    "the-last-toll": _(
        "Defeat the Colossus. It is a hunter, so it comes toward you: wait, or go to meet it. "
        "To fire the Old Revolver, activate it."
    ),
}
_LABELS: dict[tuple[str, Value], str] = {
    ("mulligan", ()): _("Keep this hand"),
    ("pause", "go-on"): _("Go on"),
    ("commit", ()): _("Commit nothing"),
    ("action", "play"): _("Play a card"),
    ("action", "draw"): _("Draw a card"),
    ("action", "resource"): _("Take a resource"),
    ("action", "activate"): _("Activate a card"),
    ("action", "evade"): _("Evade an enemy"),
    ("action", "engage"): _("Engage an enemy"),
    ("ability", "boathouse"): _("Resign at the Boathouse, which ends this game"),
    ("window", "garden"): _("Take the Garden's resource"),
    ("window", "pass"): _("Not now"),
    ("reaction", "pass"): _("Not now"),
}


def coach(game: Game, question: Question) -> list[Message]:
    if question.key == "action":
        prompt = Plural(
            "What do you do? You have {count} action left.",
            "What do you do? You have {count} actions left.",
        )
        return [say(prompt, count=game.investigators[0].actions), *_plan(game)]
    if question.key == "window":
        advice = _("This is a player window: a pause for things that cost no action.")
        lines = [say(_("Anything before you go on?")), say(advice)]
        act = _("You have the clues that the act asks for. Spend them to move the story on.")
        return [*lines, say(act)] if "advance-act" in question.options else lines
    if question.key == "commit" and (test := game.test):
        numbers = say(
            _("This skill test is your {skill}, now {value}, against difficulty {difficulty}."),
            skill=test.skill,
            value=test.skill_sum(),
            difficulty=test.current_difficulty(),
        )
        advice = _(
            "A chaos token from the bag below will be added. Most are negative, so aim to be "
            "2 ahead. Each matching icon that you commit adds 1, and the card is then discarded."
        )
        return [question.prompt, numbers, say(advice)]
    advice = _ADVICE.get(question.key, _("The rules leave this choice to you."))
    if question.subsets is None and len(question.options) == 1 and question.key != "pause":
        advice = _("This is your only legal choice. Tap it, or undo to do something else.")
    asked = say(_PROMPTS[question.key]) if question.key in _PROMPTS else question.prompt
    return [asked, say(advice)]


def _plan(game: Game) -> Iterator[Message]:
    engaged = game.enemies_engaged_with(game.investigators[0])
    if any(not enemy.exhausted for enemy in engaged):
        yield say(
            _(
                "An enemy is engaged with you. Fight it or evade it: most other actions give it "
                "an attack of opportunity. To fight with the Old Revolver in play, activate it."
            )
        )
    elif game.act:
        yield say(_PLANS[game.act.name])


def label(_game: Game, question: Question, option: Value) -> Value:
    if question.key == "action" and option in ("parley", "resign"):
        return None  # They are reached by activating the card that offers them.
    text = _LABELS.get((question.key, option))
    return say(text) if text else option
