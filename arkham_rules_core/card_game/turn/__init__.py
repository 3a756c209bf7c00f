"""The fourth layer: setup, turns, rounds and whole scenarios."""
