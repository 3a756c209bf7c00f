"""The card game's story so far, its map and its last skill test, in sentences."""

from collections import defaultdict
from collections.abc import Iterator

from arkham_rules_core.language.messages import Message, _, say
from arkham_rules_core.narration.facts import Telling
from arkham_rules_core.narration.phrases import quoted


def progress(telling: Telling) -> Iterator[Message]:
    if telling.get("campaign"):
        yield say(_("This game is part of a campaign."))
    if "lead" in telling:
        stated = _("The lead investigator is {lead:the}.")
        yield telling.say(
            stated, _("The lead investigator is now {lead:the}."), lead=telling["lead"]
        )
    for name, current, none in (
        ("act", _("The current act is now {card}."), _("No act is left.")),
        ("agenda", _("The current agenda is now {card}."), _("No agenda is left.")),
    ):
        if name in telling:
            yield say(current, card=telling[name]) if telling[name] else say(none)
    if "resolution" in telling:
        yield say(_("The scenario has reached resolution {number}."), number=telling["resolution"])
    for name, wording in (
        ("campaign_log", _("The campaign log records {entries}.")),
        ("remembered", _("The investigators must remember {entries}.")),
    ):
        if name in telling:
            yield say(wording, entries=[quoted(each) for each in telling[name]])


def connections(telling: Telling) -> Iterator[Message]:
    if "links" in telling:
        links = telling["links"]
        neighbours: defaultdict[str, list[str]] = defaultdict(list)
        for seat, (a, b) in enumerate(links):
            if (b, a) in links[seat:]:
                neighbours[a].append(b)
        for a, others in neighbours.items():
            yield say(_("{a:the} {a:is|p=are} connected to {others:the}."), a=a, others=others)
        for a, b in links:
            if (b, a) not in links:
                yield say(_("A one-way connection leads from {a:the} to {b:the}."), a=a, b=b)
    if "blocked" in telling:
        for a, b in telling["blocked"]:
            yield say(_("Enemies cannot move between {a:the} and {b:the}."), a=a, b=b)
        if not telling["blocked"]:
            yield say(_("No connection is blocked any more."))


def last_test(telling: Telling) -> Iterator[Message]:
    if "test" not in telling or not telling["test"]:
        return
    succeeded, margin = telling["test"]
    if not succeeded:
        yield say(_("The last skill test failed by {margin}."), margin=margin)
    elif margin:
        yield say(_("The last skill test succeeded by {margin}."), margin=margin)
    else:
        yield say(_("The last skill test succeeded, with nothing to spare."))
