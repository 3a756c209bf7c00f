"""Builds the site. The browser needs none of this."""
