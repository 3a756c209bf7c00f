"""A whole build: runs Sphinx for each language, then fills the output folder or serves it."""
