"""The editor, which the build writes out so that it opens before the runtime is fetched."""

from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

SECONDS = 10
"""How long a run may take, once the runtime has started."""
_NOTICES = {
    "running": _("Running…"),
    "stopped": _("Stopped. Your text is unchanged."),
    "timeout": _("Stopped at the time limit of {seconds} seconds. Look for an endless loop."),
    "crashed": _("Python itself stopped, perhaps for lack of memory. Your text is unchanged."),
    "resumed": _("This is your earlier edit, kept on this device."),
    "unsaved": _("This browser cannot keep your edit. Download it before you leave the page."),
}


def words(language: str, game: str | None = None) -> Words:
    return Words(language, game, "live-playground", "live")


def notices(language: str) -> dict[str, str]:
    return {name: words(language)(text, seconds=SECONDS) for name, text in _NOTICES.items()}


def form(language: str) -> Markup:
    text = words(language)

    def button(label: str, does: str, **attributes: str) -> Markup:
        return tag("button", text(label), type="button", data_does=does, **attributes)

    field = tag(
        "textarea",
        lang="en",
        rows=14,
        spellcheck="false",  # On iOS, this also keeps quotes straight.
        autocorrect="off",
        autocapitalize="off",
        autocomplete="off",
    )
    advice = _(
        "Start each statement with >>> and write its expected result on the next line. "
        "A run stops after {seconds} seconds. Run only code that you trust."
    )
    return tag(
        "div",
        tag("label", tag("strong", text(_("Your own copy, not the checked example"))), field),
        tag("p", text(advice, seconds=SECONDS), class_="advice"),
        tag(
            "div",
            button(_("Run"), "run", class_="main"),
            button(_("Stop"), "stop", disabled=""),
            button(_("Download"), "download"),
            button(_("Back to the original"), "reset"),
            button(_("Bring back my edit"), "restore", hidden=""),
            class_="ways-back",
        ),
        tag("div", class_="live-notice", role="status"),
        tag("p", text(_("You have changed the text since this run.")), class_="stale", hidden=""),
        tag("div", class_="outcome", tabindex=-1),
        class_="playground",
    )
