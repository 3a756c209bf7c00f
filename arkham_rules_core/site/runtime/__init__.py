"""Packs the Python that a reader's browser runs."""
