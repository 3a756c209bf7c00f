"""The key under a map: who each marker is, and what each kind of line means."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from arkham_rules_core.language.messages import _
from arkham_rules_core.language.words import Words

from .boxes import caption, with_english
from .canvas import Canvas, Point
from .markers import TRACES, Entry, draw_marker
from .pieces import Piece
from .text import LINE, text_width, wrap

MEANINGS = {
    "move": _("The move"),
    "flight": _("A flight"),
    "route": _("A shortest route to its goal"),
    "left": _("Where it started"),
    "white": _("White arrow"),
    "black": _("Black arrow"),
    "both": _("Both arrows"),
    "link": _("No arrow"),
    "plain": _("One-way connection"),
    "blocked": _("Blocked connection"),
}
_INDENT, _SPACE = 23, 9


def draw_key(
    canvas: Canvas,
    words: Words,
    pieces: Sequence[Piece],
    entries: Iterable[Entry],
    on_the_board: Collection[str],
    y: float,
) -> float:
    """Name the pieces and tokens on a board, from `y` down. Return the bottom."""
    named = [
        (piece.marker if piece.at else piece.trace, _with_its_path(words, piece))
        for piece in pieces
        if piece.hops or piece.at in on_the_board or piece.start in on_the_board
    ]
    tokens = [each for each in entries if each.icon not in ("investigator", "monster", *TRACES)]
    named += [(each, caption(words, each)) for each in sorted(set(tokens), key=_in_order)]
    spots, bottom = _flow(canvas, [text for _entry, text in named], "ink", y)
    for (entry, _text), spot in zip(named, spots, strict=True):
        draw_marker(canvas, entry, spot)
    return bottom


def draw_legend(canvas: Canvas, words: Words, used: Collection[str], y: float) -> float:
    """Explain the marks in `used`, from `y` down. Return the bottom."""
    marks = [mark for mark in MEANINGS if mark in used]
    spots, bottom = _flow(canvas, [words(MEANINGS[mark]) for mark in marks], "muted", y)
    for mark, (x, middle) in zip(marks, spots, strict=True):
        sample = [(x - 9, middle), (x + 9, middle)]
        if mark == "left":
            draw_marker(canvas, Entry("monster-left", "", hue=1), (x, middle))
        elif mark == "blocked":
            canvas.cross((x, middle))
        elif mark in ("move", "flight", "route"):
            with canvas.hue(1):
                canvas.trail(sample, "none" if mark == "move" else "3 2")
        else:
            canvas.line(sample, "road", 2.5)
            if mark != "link":
                canvas.head(sample, mark)
    return bottom


def describe_paths(canvas: Canvas, words: Words, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        if piece.hops:
            canvas.describe(_with_its_path(words, piece))


def _in_order(token: Entry) -> tuple[str, str, str]:
    return token.icon, token.label, repr(token.text)


def _with_its_path(words: Words, piece: Piece) -> str:
    if not piece.hops:
        return with_english(words, piece.name)
    path = " → ".join(map(words.text, _stops(piece)))
    return f"{with_english(words, piece.name)} · {path}"


def _stops(piece: Piece) -> Iterator[str]:
    last = None
    for path in piece.paths:
        for place in path:
            if place != last:
                yield (last := place)


def _flow(canvas: Canvas, texts: Sequence[str], style: str, y: float) -> tuple[list[Point], float]:
    """Write the texts side by side while they fit. Return their markers' spots, and the bottom."""
    spots: list[Point] = []
    x, bottom = 2.0, y
    for text in texts:
        width = _INDENT + text_width(text)
        if x + width > canvas.width:
            x, y = 2, bottom
        spots.append((x + 10, y + 9))
        lines = wrap(text, canvas.width - _INDENT - 2)
        for number, line in enumerate(lines):
            canvas.text((x + _INDENT, y + 13 + number * LINE), line, style)
        bottom = max(bottom, y + len(lines) * LINE + 5)
        x += width + _SPACE
    return spots, bottom
