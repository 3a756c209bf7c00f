"""The enemy phase, without the reader's map."""

from arkham_rules_core.language.markup import Markup
from arkham_rules_core.language.messages import _
from arkham_rules_core.live.panel import Panel

from .attack_step import Attacks
from .hunter_step import move_hunters
from .interview import Interview
from .screen import card_screen


def show(panel: Panel) -> Markup:
    return card_screen(panel, _conduct, _("Next enemy phase"))


def _conduct(interview: Interview, ruleset: str) -> None:
    prompt = _("How many investigators are still in the scenario?")
    count = interview.keep("investigators", "enemy-phase", prompt)
    move_hunters(interview, ruleset, count)
    if (left := Attacks(interview, ruleset, count).play()) != count:
        interview.told["investigators"] = left or None
