"""The process in which `Checker` has scenarios run. Each message is one line of JSON.

No two scenarios share a process. With "fork", this one only loads the library, and each scenario
gets a copy of it. With "once", it runs one scenario itself and ends.
"""

import faulthandler
import gc
import json
import os
import sys
import warnings
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import NoReturn, TextIO

from arkham_rules_core import card_game
from arkham_rules_core.language.glosses import Glosser
from arkham_rules_core.language.messages import say
from arkham_rules_core.language.words import Words
from arkham_rules_core.narration.as_html import HtmlWriter
from arkham_rules_core.narration.games import OPEN_POINTS

from .forked_call import copy_running
from .judge import check
from .runner import Run, run
from .scenario import Scenario, Statement

MOST_MEMORY = 2 * 1024**3


def main(seconds: float, forking: bool) -> None:
    requests, replies = _take_the_pipes()
    _limit_memory()
    for game in ("board_game", "card_game"):
        import_module(f"..{game}.odds", __package__)
        import_module(f"..{game}.practice", __package__)
    if forking:
        import_module("networkx")  # Once, and not in each copy that needs a map.
        gc.freeze()  # A copy then shares these pages of memory, as it never collects them.
    _reply(replies, ready=True)
    request, ended = requests.readline(), partial(_reply, replies, ended=True)
    while request:
        if sys.platform != "win32" and forking:
            with copy_running(partial(_answer, request, replies, seconds), ended):
                request = requests.readline()  # It is empty once the command has ended.
        else:
            _answer(request, replies, seconds)


def _reply(replies: TextIO, **message: object) -> None:
    print(json.dumps(message), file=replies, flush=True)


def _answer(request: str, replies: TextIO, seconds: float) -> NoReturn:
    reply, end = partial(_reply, replies), os._exit

    def starting(statement: Statement) -> None:
        reply(line=statement.line)

    def warned(warning: Warning | str, *_place: object) -> None:
        reply(warning=str(warning))

    try:
        # This watchdog needs no signal and no lock, so it ends any loop on any system, even
        # if the command that started this process has gone.
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
        warnings.simplefilter("ignore")
        warnings.simplefilter("default", UserWarning)
        warnings.showwarning = warned  # type: ignore[assignment]
        written, telling = json.loads(request)
        scenario = Scenario.from_json(written)
        runs = [run(scenario, None, each, watch=starting) for each in scenario.readings]
        failures = [(each.line, each.message) for each in check(scenario, runs, explain=True)]
        story = _story(runs, **telling) if telling and not failures else ""
        faulthandler.cancel_dump_traceback_later()
        reply(failures=failures, story=story)
    except BaseException as error:  # Such as a game left in a state that cannot be read.
        reply(crash=f"{type(error).__name__}: {error}")
    finally:
        end(0)  # Without waiting for any thread that the scenario has left running.


def _story(runs: list[Run], language: str, rules: dict[str, tuple[str, str]]) -> str:
    if not (game := runs[0].after):
        return ""
    scenario, note = runs[0].scenario, None
    if isinstance(game, card_game.Game) and scenario.compare != "ruleset":
        # Unlike the site's own, it has not been tried under the other.
        note = say(OPEN_POINTS["ruleset"].readings[game.ruleset])
    writer = HtmlWriter(
        Words(language, game.id), Glosser(language, game.id), lambda id: rules.get(id, ("", id))
    )
    return writer.write(runs, note)


def _take_the_pipes() -> tuple[TextIO, TextIO]:
    """Leave a scenario, and any program that it starts, no input and nowhere to write."""
    requests = os.fdopen(os.dup(0), encoding="ascii")
    replies = os.fdopen(os.dup(1), "w", encoding="ascii")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for standard in (0, 1, 2):
        os.dup2(nowhere, standard)
    return requests, replies


def _limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is already set.
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


if __name__ == "__main__":
    main(float(sys.argv[1]), forking=sys.argv[2] == "fork")
