"""The label of the control for each name that a scenario varies."""

from ...messages import Message, _, say

LABELS = {
    "players": _("Players"),
    "outskirts": _("Monsters in the Outskirts"),
}


def label_of(name: str) -> Message:
    """A user's own scenario may vary any name."""
    return say(LABELS.get(name) or name.replace("_", " "))
