"""A skill test from ST.1 to ST.8, with the reader's own token."""

from arkham_rules_core import card_game as rules
from arkham_rules_core.card_game import (
    Ability,
    Card,
    Enemy,
    Game,
    Investigator,
    Location,
    Table,
    TokenEffect,
)
from arkham_rules_core.card_game.effects.modifiers import current_test
from arkham_rules_core.card_game.state.tokens import SYMBOLS, TOKEN_LIMITS, Token
from arkham_rules_core.engine.steps import Step
from arkham_rules_core.engine.table import Question
from arkham_rules_core.language.markup import Markup
from arkham_rules_core.language.messages import Value, _, say
from arkham_rules_core.live.panel import Panel

from .interview import Interview, signed
from .screen import card_screen
from .skill_test_steps import retell
from .stored_bag import bag_facts, check_draw, remove_spent
from .windows import window_card

_NUMBERS = range(1, -9, -1)
_BAG = [
    *_NUMBERS,
    *[*SYMBOLS, "elder-sign"] * 8,
    "auto-fail",
    *(token for token, most in TOKEN_LIMITS.items() for _copy in range(most)),
]
_KINDS = {
    "investigate": (_("To investigate"), _("What is the location's shroud?")),
    "fight": (_("To attack an enemy"), _("What is the enemy's fight value?")),
    "evade": (_("To evade an enemy"), _("What is the enemy's evade value?")),
    "other": (_("A card calls for it"), _("What is the difficulty?")),
}
_REMINDERS = {
    "investigate": _("You test intellect, unless a card says otherwise."),
    "fight": _(
        "You test combat, unless a card says otherwise. The enemy must be at your location. If "
        "it is Aloof, it must be engaged with someone."
    ),
    "evade": _("You test agility, unless a card says otherwise. It must be engaged with you."),
}
_AUTOMATIC = {"succeed": rules.succeed_automatically, "fail": rules.fail_automatically}
_OUTCOMES = {
    "succeed": _("The test succeeds automatically"),
    "fail": _("The test fails automatically"),
}
_CHANGES = signed([*range(1, 9), *range(-1, -5, -1)])


def show(panel: Panel) -> Markup:
    return card_screen(panel, lambda *given: _Test(*given).play(), _("Next test"), bag_facts)


class _Test:
    def __init__(self, interview: Interview, ruleset: str) -> None:
        self.interview = interview
        options = {kind: label for kind, (label, _prompt) in _KINDS.items()}
        self.kind = interview.choose("purpose", "skill-tests", _("What is the test for?"), options)
        prompt, hint = _KINDS[self.kind][1], _REMINDERS.get(self.kind)
        rule = f"{self.kind}-action" if hint else "skill-tests"
        self.difficulty = interview.ask("difficulty", rule, prompt, range(12), hint)
        hint = _("Add every bonus that already applies, such as that of the weapon that you use.")
        prompt = _("What is your value in the skill that is tested?")
        skill = interview.ask("skill", "modified-skill", prompt, range(12), hint)
        rescue = Ability("would-fail", self._rescue, timing="when", forced=True)
        self.you = Investigator(
            "you",
            willpower=skill,
            intellect=skill,
            combat=skill,
            agility=skill,
            hand=[Card("icons", "skill", icons=["wild"])],
            assets=[window_card(rescue)],
        )
        self.enemy = Enemy(
            "enemy", engaged_with="you", fight=self.difficulty, evade=self.difficulty, elusive=True
        )
        self.game = Game(
            ruleset=ruleset,
            investigators=[self.you, Investigator("teammate")],
            locations=[Location("here", shroud=self.difficulty, clues=1, haunted=lambda *_: None)],
            enemies=[self.enemy] if self.kind in ("fight", "evade") else [],
            bag=_BAG,
            table=Table(ask=self._answer),
        )
        self.token_has_text = False
        self.drawn: list[Token] = []

    def play(self) -> None:
        game, you = self.game, self.you
        game.observer = self._hear
        if self.kind == "investigate":
            rules.investigate(game, you)
        elif self.kind == "fight":
            rules.fight(game, you, self.enemy)
        elif self.kind == "evade":
            rules.evade(game, you, self.enemy)
        else:
            rules.skill_test(game, you, "willpower", self.difficulty)

    def _hear(self, step: Step) -> None:
        retell(self.interview, self.game, step)
        if step.rule == "bless-and-curse" and step.kind == "returned":
            spent = step["tokens"]
            assert isinstance(spent, tuple)
            remove_spent(self.interview, spent)
        if step.rule != "succeed-or-fail-by":
            return
        text = _("Resolve any ability that answers this success or failure.")
        self.interview.tell("success-or-failure", text)
        if current_test(self.game).succeeded:
            text = _("ST.7: apply the results of success, in the order that you choose.")
        else:
            self._after_a_failure()
            text = _("ST.7: apply the results of failure, in the order that you choose.")
        self.interview.tell("applying-results", text)
        if self.token_has_text:
            text = _("Include what a token's text says to do on this result, if anything.")
            self.interview.tell("applying-results", text)

    def _answer(self, question: Question) -> Value:
        if question.key == "window":
            self._window()
            return "pass"
        return self._commit() if question.key == "commit" else self._token(question)

    def _window(self) -> None:
        options = {
            "pass": _("No, go on"),
            "skill": _("The skill changes"),
            "difficulty": _("The difficulty changes"),
            **_OUTCOMES,
        }
        prompt = _("Player window. Does anyone use a fast card or a free ability on this test?")
        ask, rule = self.interview.choose, "player-windows"
        while (use := ask("window", rule, prompt, options)) != "pass":
            if use in _AUTOMATIC:
                _AUTOMATIC[use](self.game)
                continue
            by = self.interview.ask("by", "modifiers", _("By how much?"), _CHANGES)
            (rules.modify_skill if use == "skill" else rules.modify_difficulty)(self.game, by)

    def _commit(self) -> Value:
        prompt = _("ST.2: commit cards. How many matching icons and wild icons do they show?")
        hint = _(
            "You may commit any number of cards. Each other investigator at your location may "
            "commit one, unless your card has Peril."
        )
        icons = self.interview.ask("icons", "who-may-commit", prompt, range(12), hint)
        [card] = self.you.hand
        assert isinstance(card, Card)
        card.icons = ["wild"] * icons
        return (card.name,) if icons else ()

    def _token(self, question: Question) -> Value:
        options: dict[Value, Value] = dict(signed(_NUMBERS).items())
        options |= {
            token: token for token in _BAG if token not in options and token in question.options
        }
        prompt = _("ST.3: draw a chaos token. Which is it?")
        token = self.interview.ask("token", "reveal-a-token", prompt, options)
        assert isinstance(token, int | str)
        self.drawn.append(token)
        check_draw(self.interview, token, self.drawn.count(token))
        if token == "elder-sign":
            prompt = _("What modifier does your investigator card give for the {token} token?")
            self.you.elder_sign = self._effect(token, "elder-sign-token", prompt)
        elif token in SYMBOLS:
            prompt = _("What modifier does the scenario reference card give for the {token} token?")
            self.game.symbols[str(token)] = self._effect(token, "symbol-tokens", prompt)
        return token

    def _effect(self, token: Value, rule: str, prompt: str) -> TokenEffect:
        self.token_has_text = True
        hint = _("Work out any X. If it gives no number, answer 0.")
        numbers = signed([0, *range(-1, -11, -1), *range(1, 8)])
        last = self.interview.fact(f"value:{token}")  # An X may be another number by now.
        by = self.interview.ask(
            "modifier", rule, say(prompt, token=token), numbers, hint, last=last
        )
        options = {"none": _("None of these"), "another": _("Draw another token"), **_OUTCOMES}
        more = self.interview.choose("more", rule, _("Does it also say one of these?"), options)
        if not (automatic := _AUTOMATIC.get(more)):
            self.interview.told |= {f"value:{token}": by, f"again:{token}": more == "another"}
        return TokenEffect(
            by,
            reveal_another=more == "another",
            effect=lambda game, _you: automatic and automatic(game),
        )

    def _rescue(self, game: Game, _you: Investigator) -> None:
        if not current_test(game).automatic_failure:
            prompt = _("You would fail. Does a card that says “would fail” add to your skill?")
            hint = _("There is no player window now, and it is too late to commit cards.")
            options = {0: say(_("No")), **signed(range(1, 7))}
            rules.modify_skill(
                game, self.interview.ask("rescue", "forced-and-reactions", prompt, options, hint)
            )

    def _after_a_failure(self) -> None:
        interview, enemy = self.interview, self.enemy
        if self.kind == "fight":
            prompt = _("Is the enemy in another investigator's threat area?")
            if interview.confirm("theirs", "missing-an-attack", prompt):
                enemy.engaged_with = "teammate"
            prompt = _("Is the enemy ready, and does it have Retaliate?")
            enemy.retaliate = interview.confirm("retaliate", "retaliate", prompt)
        elif self.kind == "evade":
            options = {
                "no": _("No"),
                "ready": _("Yes, and it is ready"),
                "exhausted": _("Yes, but it is exhausted"),
            }
            alert = interview.choose("alert", "alert", _("Does the enemy have Alert?"), options)
            enemy.alert, enemy.exhausted = alert != "no", alert == "exhausted"
