"""Wraps labels without a font at hand, from generous widths for Arial and its kin."""

import re
from functools import lru_cache

FONT_SIZE = 12
LINE = 14


@lru_cache(maxsize=4096)  # A live map measures the same labels after every tap.
def text_width(text: str, *, bold: bool = False) -> float:
    return FONT_SIZE * (1.08 if bold else 1) * sum(map(_em, text))


def _em(letter: str) -> float:
    if letter in "ijl":
        return 0.26
    if letter in " frtI.,:;'\u2019()-îț":
        return 0.33
    if letter in "mwM":
        return 0.86
    if letter in "W→—…" or ord(letter) > 0x2E7F:
        return 1.0
    return 0.74 if letter.isupper() else 0.57


@lru_cache(maxsize=1024)
def wrap(text: str, width: float, *, bold: bool = False) -> tuple[str, ...]:
    """Break at spaces and after hyphens, and inside a word only if it is too long for a line."""
    lines = [""]
    for word in re.findall(r"[^ -]*-+ *|[^ -]+ *", text):
        if lines[-1] and text_width((lines[-1] + word).rstrip(), bold=bold) > width:
            lines.append("")
        for letter in word:
            if letter != " " and text_width(lines[-1] + letter, bold=bold) > width:
                lines.append("")
            lines[-1] += letter
    return tuple(line.rstrip() for line in lines)
