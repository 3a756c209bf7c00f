"""The enemy phase, without the reader's map."""

from ...diagrams.markup import Markup
from ...messages import _
from ..panel import Panel
from .attacking import Attacks
from .hunting import move_hunters
from .interview import Interview
from .screen import card_screen


def show(panel: Panel) -> Markup:
    return card_screen(panel, _conduct, _("Next enemy phase"))


def _conduct(interview: Interview, ruleset: str) -> None:
    prompt = _("How many investigators are still in the scenario?")
    label = _("Investigators: {answer}")
    count = interview.keep("investigators", "enemy-phase", prompt, range(1, 5), label)
    move_hunters(interview, ruleset, count)
    interview.lasting["investigators"] = Attacks(interview, ruleset, count).play() or None
