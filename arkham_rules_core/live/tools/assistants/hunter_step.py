"""Step 3.2, one enemy at a time, on the smallest map that fits the answers."""

from arkham_rules_core.card_game import (
    Enemy,
    Game,
    Investigator,
    Location,
    Table,
    highest,
    move_enemies,
    only,
)
from arkham_rules_core.card_game.effects.engagement import pick_prey
from arkham_rules_core.card_game.state.readings import ALOOF_AND_MASSIVE, BLOCKED_ROUTE
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.language.messages import _

from .interview import Interview, any_option

_ROUTES = {
    "one": _("One, and it is open"),
    "several": _("Several, all open"),
    "some-blocked": _("Several, but a card blocks some"),
    "blocked": _("A card blocks every one"),
}


def move_hunters(interview: Interview, ruleset: str, count: int) -> None:
    options = {"hunter": _("A hunter"), "patrol": _("A patrol"), "done": _("None is left")}
    prompt = _("Step 3.2. Take the next ready, unengaged enemy with Hunter or Patrol. Which is it?")
    hint = _("An enemy that is exhausted or engaged does not move.")
    while (keyword := interview.choose("mover", "hunter", prompt, options, hint)) != "done":
        _Move(interview, keyword, alone=count == 1).play(ruleset)


class _Move:
    """The enemy goes from "start" toward "goal". Whoever does not matter is "away"."""

    def __init__(self, interview: Interview, keyword: str, *, alone: bool) -> None:
        self.interview, self.keyword, self.alone = interview, keyword, alone
        self.enemy = Enemy(
            "enemy",
            at="start",
            aloof=True,
            hunter=keyword == "hunter",
            patrol=["goal"] if keyword == "patrol" else [],
        )
        self.first, self.second = (
            Investigator("first", at="goal"),
            Investigator("second", at="away"),
        )
        self.prey = "none" if alone else None
        self.tied = False

    def play(self, ruleset: str) -> None:
        distance = self._distance()
        if distance == "here":
            self.enemy.at = "goal"
        elif distance != "no-route" and self.enemy.hunter and not self.alone:
            self._break_a_tie(ruleset)
        chains, blocked = self._routes(distance)
        self.game = Game(
            ruleset=ruleset,
            investigators=[self.first, self.second],
            enemies=[self.enemy],
            locations=[Location(name) for name in ("start", "goal", "away")],
            connections=chains,
            blocked=blocked,
            table=Table(ask=any_option),
        )
        self.game.observer = self._hear
        move_enemies(self.game)
        if distance == "here" and self.enemy.hunter:
            text = _("Unless it is Aloof or Massive, it should already have engaged: do that now.")
            self.interview.tell("engagement", text)

    def _break_a_tie(self, ruleset: str) -> None:
        """Before the routes, which depend on whom it goes after."""
        prompt = _("Are several investigators that near?")
        self.tied = self.prey != "only" and self.interview.confirm("tied", "hunter-ties", prompt)
        if self.tied:
            rivals = [Investigator("first"), Investigator("second")]
            self.game = Game(ruleset=ruleset, investigators=rivals, table=Table(ask=any_option))
            self.game.observer = self._hear
            pick_prey(self.game, self.enemy, rivals)

    def _ask_prey(self) -> None:
        if self.prey is None:
            options = {"none": _("No"), "best": _("Yes"), "only": _("Yes, with the word “only”")}
            self.prey = self.interview.choose("prey", "prey", _("Does it have a prey?"), options)
            self.enemy.prey = {"best": highest("clues"), "only": only("first")}.get(self.prey)

    def _distance(self) -> str:
        if self.enemy.patrol:
            prompt = _(
                "How far is the place that its keyword names? The lead investigator breaks a tie."
            )
        else:
            self._ask_prey()
            prompt = _("How far is the nearest investigator?")
            if self.prey == "only":
                prompt = _("How far is the investigator that its prey names?")
        options = {
            "here": _("At the same location"),
            "next": _("1 connection"),
            "far": _("2 connections or more"),
            "no-route": _("There is no route"),
        }
        hint = _("Count the connections that a card blocks too.")
        if self.alone:  # Prey is not asked about, since it can break no tie.
            hint = _(
                "Count the connections that a card blocks too. If its prey is “only” someone "
                "else, answer every question as if you were not on the map."
            )
        return self.interview.choose("distance", self.keyword, prompt, options, hint)

    def _routes(self, distance: str) -> tuple[list[list[str]], list[list[str]]]:
        """The connections, and those that are blocked."""
        if distance in ("here", "no-route"):
            return [], []
        if distance == "next":
            prompt = _("Does a card block its way there?")
            chains = [["start", "goal"]]
            blocked = self.interview.confirm("blocked", "blocked-hunters", prompt)
            return chains, chains if blocked else []
        prompt = _("How many shortest routes lead there?")
        hint = _("Look only at each one's first connection. Routes that start alike count as one.")
        routes = self.interview.choose("routes", "hunter-ties", prompt, _ROUTES, hint)
        ways = ["left", "middle", "right"] if routes in ("several", "some-blocked") else ["left"]
        closed = [["start", "left"]] if "blocked" in routes else []
        return [["start", way, "goal"] for way in ways], closed

    def _hear(self, step: Step) -> None:
        if text := _instruction(step):
            self.interview.tell(step.rule, text)
        if step.rule == "hunter-ties" and self.game.map.blocked:
            doubt = _("May the lead investigator pick a blocked route?")
            self.interview.open_point(self.game, BLOCKED_ROUTE, "blocked-hunters", doubt)
        doubt = _("Is an enemy that is both Aloof and Massive engaged?")
        self.interview.open_point(self.game, ALOOF_AND_MASSIVE, "aloof", doubt)
        if step.path:
            self._arrive(step.path[-1])

    def _arrive(self, at: str) -> None:
        """Put there whoever the reader says is there, before the core sees to engagement."""
        ask, enemy = self.interview.choose, self.enemy
        if enemy.hunter and at != "goal":
            return
        options = {"nobody": _("Nobody")} if enemy.patrol else {}
        options["one"] = _("Only one")
        if self.tied or (enemy.patrol and not self.alone):
            options["several"] = _("Several")
        prompt = _("How many investigators are where it arrives?")
        if (there := ask("there", "engagement", prompt, options)) == "nobody":
            self.first.at = "away"
            return
        self.first.at, self.second.at = at, at if there == "several" else "away"
        options = {
            "neither": _("Neither"),
            "aloof": _("Aloof"),
            "massive": _("Massive"),
            "both": _("Both"),
        }
        keyword = ask("keyword", "engagement", _("Is it Aloof or Massive?"), options)
        enemy.aloof, enemy.massive = keyword in ("aloof", "both"), keyword in ("massive", "both")
        if keyword == "neither" and enemy.patrol:
            self._ask_prey()
            prompt = _("Is the investigator that its prey names there?")
            if self.prey == "only" and not self.interview.confirm("found", "only-prey", prompt):
                self.first.at, self.second.at = "away", at


def _instruction(step: Step) -> str | None:
    match step.rule, step.kind:
        case "no-route", _kind:
            return _("Leave it where it is: it has no route.")
        case (("hunter" | "patrol"), "moves"):
            return _("Move it one connection, along a shortest route.")
        case (("hunters-stay-with-investigators" | "patrol"), _values):
            return _("Leave it where it is: it is already there.")
        case "prey", _kind:
            return _("Among those investigators, it takes the one who best matches its prey.")
        case "lead-investigator", _kind:
            return _("The lead investigator picks among the investigators who are still tied.")
        case "hunter-ties", "chosen":
            return _("The lead investigator picks among the open routes.")
        case "blocked-hunters", "blocked":
            return _("Leave it where it is: it takes no detour.")
        case "blocked-hunters", _kind:
            return _(
                "The 2026 rules do not say if blocked connections count. We infer that they do."
            )
        case "engagement", _kind:
            return _("It engages that investigator: put it in their threat area.")
        case "aloof", _kind:
            return _("It stays unengaged, and will not attack.")
        case "massive", _kind:
            return _("It counts as engaged with everyone there, and enters no threat area.")
        case "only-prey", _kind:
            return _("It ignores everyone but its prey.")
    return None
