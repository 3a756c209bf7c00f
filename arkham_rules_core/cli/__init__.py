"""The `arkham-rules` command."""

from .commands import main

__all__ = ["main"]
