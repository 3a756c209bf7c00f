"""Which question is on the screen, and what a tap does to it.

A tap arrives as an answer, `pick` or `next`, and is folded into the values at once. So no list of
answers builds up.
"""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import Any

from arkham_rules_core.language.messages import _, say
from arkham_rules_core.live.panel import RULESETS, Panel
from arkham_rules_core.live.state import same

from .drill import Topic
from .progress import Progress, shaped
from .questions import Posed, holds, new_seed, one_of, pose

ALL = "all"
_TRIES, _CANDIDATES = 100, 4


class Sitting:
    def __init__(self, panel: Panel, topics: Sequence[Topic[Any]]) -> None:
        self._panel = panel
        self._drills = {drill.id: drill for topic in topics for drill in topic.drills}
        self._topics = {drill.id: topic for topic in topics for drill in topic.drills}
        names = {ALL: say(_("All topics"))} | {topic.id: say(topic.name) for topic in topics}
        self.chosen = panel.pick("topic", say(_("Topic")), names, ALL)
        self.progress = Progress.read(panel, names.keys() - {ALL}, self._drills)
        self.tap = panel.given.answers[-1] if panel.given.answers else None
        self.picked: int | None = panel.value("picked", None, lambda given: type(given) is int)
        """The place of the option that the reader tapped."""
        self.ruleset = self._ruleset_shown()
        self.seed, self.posed = self._question()
        self._take_pick()
        panel.values.update(question=(self.posed.drill.id, self.seed), picked=self.picked)
        if self.ruleset:
            panel.values["ruleset"] = self.ruleset
        self.progress.write(panel)

    @property
    def topic(self) -> Topic[Any]:
        """That of the question on the screen."""
        return self._topics[self.posed.drill.id]

    def tapped(self, key: str) -> bool:
        return self.tap is not None and self.tap.key == key

    def on_offer(self) -> list[str]:
        """The drills of the chosen topic and the ruleset."""
        return [
            id
            for id, drill in self._drills.items()
            if self.chosen in (ALL, self._topics[id].id)
            and holds(self._panel.site.scenarios[drill.scenario], self.ruleset)
        ]

    def _own_ruleset(self) -> str | None:
        return self._panel.site.ruleset if self._panel.words.game == "card-game" else None

    def _ruleset_shown(self) -> str | None:
        """An answer is judged by the rules that were on the screen, whatever was chosen since."""
        if not (own := self._own_ruleset()):
            return None
        shown = self._panel.value("ruleset", own, [*RULESETS].__contains__)
        return shown if self.picked is not None or self.tapped("pick") else own

    def _question(self) -> tuple[int, Posed]:
        first = (next(iter(self._drills)), 0)
        id, seed = self._panel.value("question", first, shaped(str, int))
        stays = id in self._drills and self.chosen in (ALL, self._topics[id].id)
        if stays and not self.tapped("next") and (posed := self._pose(id, seed)):
            return seed, posed
        self.picked, self.ruleset = None, self._own_ruleset()
        if self.tapped("pick"):  # It was meant for another question.
            self.tap = None
        return self._another(id)

    def _another(self, last: str) -> tuple[int, Posed]:
        ids = self.on_offer()
        for missed in self.progress.waiting(ids):
            if not missed.wait:
                if posed := self._pose(missed.drill, missed.seed):
                    return missed.seed, posed
                self.progress.forget(missed.drill, missed.seed)
        stream = Random(self._panel.seed)
        id = one_of(stream, [each for each in ids if each != last] or ids)
        seeds = [new_seed(stream) for _try in range(_TRIES)]
        fair = ((seed, posed) for seed in seeds if (posed := self._pose(id, seed)))
        # One for each answer, so that guessing the usual one does not pay.
        drawn = {posed.answer: (seed, posed) for seed, posed in islice(fair, _CANDIDATES)}
        if not drawn:
            raise ValueError(f'The drill "{id}" makes no fair question from its scenario.')
        return one_of(stream, list(drawn.values()))

    def _pose(self, id: str, seed: int) -> Posed | None:
        drill = self._drills[id]
        return pose(drill, self._panel.site.scenarios[drill.scenario], seed, self.ruleset)

    def _take_pick(self) -> None:
        places = range(len(self.posed.options))
        if self.picked not in places:
            self.picked = None
        if self.picked is None and self.tap and self.tapped("pick"):
            self.picked = next((each for each in places if same(each, self.tap.value)), None)
            if self.picked is not None:
                self.progress.note(self.topic.id, self.posed.drill.id, self.seed, self.right)

    @property
    def right(self) -> bool:
        return self.picked is not None and same(self.posed.options[self.picked], self.posed.answer)
