"""The chaos calculator's controls for the bag: its tokens, and what its symbols are worth."""

from collections import Counter

from arkham_rules_core.card_game.odds import LIMITS, PRESETS, WITH_A_VALUE, BagOdds, bag_odds
from arkham_rules_core.card_game.state.tokens import TOKEN_LIMITS, Token, TokenEffect
from arkham_rules_core.language.markup import Markup, tag
from arkham_rules_core.language.messages import Message, Plural, _, say
from arkham_rules_core.live.facts import COUNTED, count_of
from arkham_rules_core.live.panel import Panel
from arkham_rules_core.live.your_table import whose_table

from .form import Numbers, fold, named

_EXAMPLE = {"skull": -1, "cultist": -1, "tablet": -2, "elder-thing": -3, "elder-sign": 1}
_START = PRESETS["standard"]
_ANY_COUNT = range(LIMITS["tokens"].stop)


class Bag:
    def __init__(self, panel: Panel, numbers: Numbers) -> None:
        self._panel, self._numbers = panel, numbers
        start = Counter(_START.tokens)
        self.counts = {token: self._count(token, start[token]) for token in COUNTED}
        tokens = fold(panel, "tokens", say(_("Change the number of each token")))
        told = panel.facts.linked or any(count_of(token) in panel.facts.known for token in COUNTED)
        self.assumed = None if told or Counter(self.counts) != start else _START.label
        """The preset that stands in until the reader gives their own bag."""
        self.examples: dict[str, int] = {}
        """The values that stand in for missing ones, if the reader has asked for that."""
        self.symbols: dict[str, TokenEffect] = {}
        for name in WITH_A_VALUE:
            if not self.counts[name]:
                panel.fact(f"value:{name}")  # Kept for when the symbol is back in the bag.
                panel.fact(f"again:{name}")
            elif effect := self._effect(name):
                self.symbols[name] = effect
        symbols = panel.controls(say(_("What each symbol is worth")))
        self.added = {
            name: numbers.pick(name, named(name), LIMITS[name], 0) for name in TOKEN_LIMITS
        }
        self.ruleset = panel.ruleset()
        added = fold(panel, "added", say(_("Bless, curse and frost")))
        self.controls = [self._presets(), tokens, symbols, added]

    def odds(self) -> BagOdds:
        """Raises `MissingSymbols` while a symbol in the bag has no value."""
        return bag_odds(list(Counter(self.counts).elements()), self.symbols, **self.added)

    def in_words(self) -> Message:
        counts = [*self.counts.items(), *self.added.items()]
        return say(
            Plural(
                "The bag holds {count} token: {tokens}.", "The bag holds {count} tokens: {tokens}."
            ),
            count=sum(count for _token, count in counts),
            tokens=[self._listed(token, count) for token, count in counts if count],
        )

    def _listed(self, token: Token, count: int) -> Message:
        shown = say("{token:+}", token=token)
        if isinstance(token, str) and (effect := self.symbols.get(token)):
            again = _("{token} ({value:+}, draw another)")
            template = again if effect.reveal_another else "{token} ({value:+})"
            shown = say(template, token=token, value=effect.modifier)
        times = "{token}\u00a0\u00d7{count}"
        return shown if count == 1 else say(times, token=shown, count=count)

    def _count(self, token: Token, default: int) -> int:
        label = say(_("Tokens: {token:+}"), token=token)
        return self._numbers.pick(count_of(token), label, range(7), default, _ANY_COUNT)

    def _effect(self, symbol: str) -> TokenEffect | None:
        panel, name = self._panel, f"value:{symbol}"
        missing = panel.value(name, None, lambda _given: True) is None
        trying = missing and panel.value("examples", False, lambda given: type(given) is bool)
        example = say(_("{value:+} (example)"), value=_EXAMPLE[symbol])
        blank = example if trying else say(_("Not given"))
        value = self._numbers.optional(
            name, named(symbol), range(-10, 8), blank, LIMITS["modifier"]
        )
        if trying:
            value = self.examples[symbol] = _EXAMPLE[symbol]
        label = say(_("{token}: draw another token"), token=symbol)
        again = panel.switch(f"again:{symbol}", label)
        return None if value is None else TokenEffect(value, reveal_another=again)

    def _presets(self) -> Markup:
        """A preset only sets the counts, so a link does not depend on it."""
        buttons = []
        for preset in PRESETS.values():
            counts = {token: preset.tokens.count(token) for token in COUNTED}
            action = {"set": {count_of(token): count for token, count in counts.items()}}
            pressed = "true" if counts == self.counts else "false"
            buttons.append(self._panel.button(preset.label, action, aria_pressed=pressed))
        legend = tag("legend", self._panel.words(_("Start from a box’s bag")))
        presets = tag("div", *buttons, class_="presets")
        return tag("fieldset", legend, presets, whose_table(self._panel), class_="controls")
