"""The card game's calculator for a skill test."""

from arkham_rules_core.card_game.odds import LIMITS, MissingSymbols, OddsError
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import _, say
from arkham_rules_core.live.panel import Panel

from .bag import Bag
from .chart import around, bar_chart
from .form import Numbers, calculator, named
from .results import answer, note, refusal


def show(panel: Panel) -> Markup:
    numbers = Numbers(panel)
    label = say(_("Skill, with icons and bonuses"))
    skill = numbers.pick("skill", label, range(21), 4, LIMITS["skill"])
    difficulty = numbers.pick("difficulty", named("difficulty"), range(13), 2, LIMITS["difficulty"])
    by = numbers.pick("by", say(_("Succeed by at least")), range(11), 0, LIMITS["by"])
    test = panel.controls(say(_("Your test")))
    bag = Bag(panel, numbers)
    controls = [test, *bag.controls]
    try:
        numbers.check()
        odds = bag.odds()
    except MissingSymbols as error:
        return calculator(panel, _ask_for_values(panel, error), controls, Markup())
    except OddsError as error:
        return calculator(panel, refusal(panel, error), controls, Markup())

    goal = say(_("to succeed by {by} or more"), by=by) if by else say(_("to succeed"))
    meaning = say(
        _("{goal}, with {skill} against {difficulty}"),
        goal=goal,
        skill=skill,
        difficulty=difficulty,
    )
    result = [
        answer(panel, (odds.success(skill, difficulty, by=by), meaning)),
        note(panel, bag.in_words()),
        *_cautions(panel, bag),
    ]
    skills = around(skill, 11, LIMITS["skill"], max(0, difficulty + by - 2))
    by_skill = bar_chart(
        panel,
        say(_("Your chance {goal}, at each skill value"), goal=goal),
        {each: odds.success(each, difficulty, by=by) for each in skills},
        skill,
    )
    by_margin = bar_chart(
        panel,
        say(_("Your chance to succeed by at least this much, with skill {skill}"), skill=skill),
        {each: odds.success(skill, difficulty, by=each) for each in around(by, 6, LIMITS["by"])},
        by,
    )
    return calculator(panel, join(result), controls, join([by_skill, by_margin]))


def _ask_for_values(panel: Panel, error: MissingSymbols) -> Markup:
    wanted = tag("div", tag("p", panel.label(error.reason)), class_="answer", role="status")
    text = _("Enter them below, from your scenario reference card and your investigator card.")
    examples = panel.button(say(_("Try it with example values")), {"set": {"examples": True}})
    return join([wanted, note(panel, say(text), "symbol-tokens"), examples])


def _cautions(panel: Panel, bag: Bag) -> list[Markup]:
    cautions = []
    if bag.assumed:
        text = _("You have not chosen a bag, so this one is used: {bag}. Choose yours below.")
        cautions.append(note(panel, say(text, bag=bag.assumed), class_="given caution-note"))
    if bag.examples:
        text = _(
            "These are only example values: {tokens}. Enter yours, from your scenario reference "
            "card and your investigator card."
        )
        tokens = [say("{token} ({value:+})", token=t, value=n) for t, n in bag.examples.items()]
        cautions.append(
            note(panel, say(text, tokens=tokens), "symbol-tokens", "given caution-note")
        )
    if bag.ruleset == "2026" and any(bag.added.values()):
        text = _("The 2026 rules have no entry for bless, curse or frost. We use the classic ones.")
        cautions.append(note(panel, say(text), "campaign-tokens", "given caution-note"))
    return cautions
