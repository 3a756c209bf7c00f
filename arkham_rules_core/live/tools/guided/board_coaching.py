"""What the guide says at each kind of question in the board game."""

from arkham_rules_core.board_game import Game
from arkham_rules_core.board_game.state.skills import SKILLS, SLIDERS
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.messages import Message, Plural, Value, _, say

_ADVICE: dict[str, str | Plural] = {
    "pause": _(
        "A Mythos card usually opens a gate and places a Clue. Then each monster whose symbol is "
        "in the card's white or black box moves, most of them along an arrow of that colour."
    ),
    "sliders": _(
        "Speed is for moving, Sneak for hiding, Fight for attacking, Will for keeping your nerve, "
        "Lore for magic and Luck for accidents. Each slider raises one as it lowers another. "
        "Your Focus, {focus}, is how many shifts you may make."
    ),
    "move": Plural(
        "Each step along a line costs 1 movement point, and you have {count} left.",
        "Each step along a line costs 1 movement point, and you have {count} left.",
    ),
    "after_move": _("The move is over, but you may still do one of these things."),
    "approach": _(
        "To evade is to slip past, and failing hurts. "
        "To attack starts a combat, and any combat ends your move."
    ),
    "before_horror": _(
        "A Spell for combat can wait until after the Horror check. "
        "You pay its Sanity cost even when it fails."
    ),
    "action": _(
        "Attack with a Combat check, or flee with an Evade check. "
        "If you fail either one, the monster hurts you and the combat goes on."
    ),
    "hands": _("You have two hands. A weapon adds its bonus to the number of dice that you roll."),
    "after_roll": _(
        "No die shows a 5 or a 6, so you are about to fail. "
        "Each Clue that you spend buys another die, but sealing a gate takes 5 Clues."
    ),
    "take_clues": _("You pick up Clues only where your move ends. It is usual to take them all."),
    "visit": _("An encounter may help you or hurt you. The special ability here replaces it."),
    "close": _(
        "You have explored this gate, so you may try to close it: pick your better skill. "
        "If you then still have 5 Clues, you can seal it."
    ),
    "seal": _("No gate can open at a sealed location. Six seals win the game."),
    "clue": _("A Clue has appeared where someone stands, and can be taken at once."),
    "give": _("Money, items and Spells can change hands. Clues cannot."),
    "discard": _("Being knocked out costs half of your items, rounded down. You choose which."),
    "keep": _("You are shown a few cards. Their prices decide which you can take."),
    "care": _("Free care restores 1 point. Paying restores them all."),
}
_SHORT_CUT = _(
    "On foot, crossing an Other World takes two turns. "
    "Find Gate is a Spell that can bring you back now, ready to close the gate."
)
_PROMPTS = {
    "sliders": _("Raise any skills?"),
    "hands": _("What do you fight with?"),
    "after_roll": _("Spend a Clue?"),
}
_LABELS: dict[tuple[str, Value], str] = {
    ("sliders", ()): _("Leave them as they are"),
    ("move", "stop"): _("Stop here"),
    ("hands", ()): _("Bare hands"),
    ("give", ()): _("Give nothing more"),
    ("after_roll", "stop"): _("Accept the failure"),
    ("after_roll", "clue"): _("Spend a Clue"),
    ("close", "go-on"): _("Leave it open"),
    ("seal", "go-on"): _("Keep the Clues"),
}


def coach(game: Game, question: Question) -> list[Message]:
    prompt = say(_PROMPTS[question.key]) if question.key in _PROMPTS else question.prompt
    advice = _ADVICE.get(question.key, _("The rules leave this choice to you."))
    you = next((each for each in game.investigators if each.name == question.who), None)
    if not you:
        return [prompt, say(advice)]
    lines = [say(advice, focus=you.focus, count=you.movement_points)]
    if question.key in ("move", "after_move") and "find-gate" in question.options:
        lines = [say(_SHORT_CUT)]
    elif question.key == "move":
        lines.append(say(_plan(game, you.name)))
    return [say(_("You are playing {who:the}. {prompt}"), who=you, prompt=prompt), *lines]


def _plan(game: Game, name: str) -> str:
    if name == "poet" and game.turn == 1:
        return _("A good plan: end the move on the gate, which then draws you in.")
    if name == "sailor" and game.turn == 1:
        return _("A good plan: stop where the monster is, and attack it to clear the Poet's way.")
    return _("A good plan: end the move at a location with a Clue.")


def label(_game: Game, question: Question, option: Value) -> Value:
    if text := _LABELS.get((question.key, option)):
        return say(text)
    if question.key == "sliders" and option in SKILLS:
        [other] = [each for pair in SLIDERS if option in pair for each in pair if each != option]
        return say("{raised}\u00a0+1, {other}\u00a0\u22121", raised=option, other=other)
    return option
