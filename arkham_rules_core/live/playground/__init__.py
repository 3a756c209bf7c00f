"""Runs a scenario that the reader has edited."""
