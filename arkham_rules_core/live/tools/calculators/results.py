"""A chance as a percentage, an answer and a table."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from arkham_rules_core.engine.odds_limits import OddsError
from arkham_rules_core.language.markup import Markup, join, tag
from arkham_rules_core.language.messages import Message, Value, _, say
from arkham_rules_core.live.panel import Panel


def _rounded(number: Fraction, scale: int) -> int:
    """Halves go up, which `round` does only every other time."""
    return (2 * number.numerator * scale + number.denominator) // (2 * number.denominator)


def percent(chance: Fraction) -> Message:
    """Only what is impossible is 0%, and only what is certain is 100%."""
    if chance in (0, 1):
        return say(_("{whole}%"), whole=100 * int(chance))
    if chance * 1000 < 1:
        return say("<{percent}", percent=percent(Fraction(1, 1000)))
    if chance * 1000 > 999:
        return say(">{percent}", percent=percent(Fraction(999, 1000)))
    whole, tenths = divmod(_rounded(chance, 1000), 10)
    return say(_("{whole}.{tenths}%"), whole=whole, tenths=tenths)


def average(number: Fraction) -> Message:
    whole, rest = divmod(_rounded(number, 100), 100)
    template = _("{whole}.{tenths}{hundredths}")
    return say(template, whole=whole, tenths=rest // 10, hundredths=rest % 10)


def answer(panel: Panel, *chances: tuple[Fraction, Message]) -> Markup:
    """Each chance in large type, with what it is the chance of, and then exactly."""
    words = panel.words
    large = [
        tag("p", tag("strong", words.text(percent(chance))), " ", words.text(meaning))
        for chance, meaning in chances
    ]
    fractions = [tag("span", str(chance), class_="fraction") for chance, _meaning in chances]
    listed = [part for each in fractions for part in (" · ", each)][1:]
    exact = tag("p", words(_("Exactly:")), " ", *listed, class_="exact")
    return join([tag("div", *large, class_="answer", role="status"), exact])


def sentences(panel: Panel, messages: Iterable[Message], rules: Iterable[str] = ()) -> Markup:
    """A note of several sentences, and then the rules behind them."""
    cells = [*map(panel.writer.text, messages), *map(panel.writer.cite, rules)]
    spaced = [part for cell in cells for part in (" ", cell)][1:]
    return tag("p", *spaced, class_="given") if cells else Markup()


def refusal(panel: Panel, error: OddsError) -> Markup:
    reason = tag("p", panel.label(error.reason))
    return tag("div", reason, class_="answer over-limit", role="alert")


def note(panel: Panel, text: Message, rule: str | None = None, class_: str = "given") -> Markup:
    cited = [" ", panel.writer.cite(rule)] if rule else []
    return tag("p", panel.writer.text(text), *cited, class_=class_)


def table(
    panel: Panel,
    caption: Message,
    heads: Sequence[Value],
    rows: Iterable[tuple[Value, Iterable[Value]]],
) -> Markup:
    """The first of `heads` stands over the rows' own headings."""
    top = tag("tr", *(tag("th", panel.label(head), scope="col") for head in heads))
    body = [
        tag(
            "tr",
            tag("th", panel.label(head), scope="row"),
            *(tag("td", panel.words.text(cell)) for cell in cells),
        )
        for head, cells in rows
    ]
    title = tag("caption", panel.writer.text(caption))
    return tag("table", title, tag("thead", top), tag("tbody", *body), class_="odds")
