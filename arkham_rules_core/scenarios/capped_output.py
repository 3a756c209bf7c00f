"""Collects what a statement prints, up to a limit."""

from io import StringIO

MOST_PRINTED = 10_000


class TooMuchOutput(Exception):
    """A statement has printed more than `MOST_PRINTED` characters."""


class Capped(StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_PRINTED:
            raise TooMuchOutput(f"This line prints more than {MOST_PRINTED} characters.")
        return super().write(text)
