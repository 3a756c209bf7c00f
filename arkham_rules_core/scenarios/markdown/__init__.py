"""Reads scenarios from Markdown files. The browser needs none of this."""
