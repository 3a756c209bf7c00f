"""Prints text that comes from a user's file, whatever the terminal can show."""

import re
import sys

import click


def show(text: str, *, err: bool = False) -> None:
    """A control character, or one that the terminal's encoding lacks, is written as an escape."""
    text = re.sub("[\0-\b\v-\x1f\x7f-\x9f]", lambda found: f"\\x{ord(found[0]):02x}", text)
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding), err=err)
