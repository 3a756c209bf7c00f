"""Guides that take a group through one procedure, with the real game in front of them."""
