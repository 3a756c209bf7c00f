"""Prints text that comes from a user's file, whatever the terminal can show."""

import re
import sys

import click


def printable(text: str) -> str:
    """With each control character written as an escape."""
    return re.sub("[\0-\b\v-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", text)


def show(text: str, *, err: bool = False) -> None:
    """A character that the terminal's encoding lacks is written as an escape too."""
    text = printable(text)
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding), err=err)


def show_note(note: object) -> None:
    """Something to know, which fails nothing."""
    show(f"Note: {note}", err=True)
